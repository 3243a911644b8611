// Runs the session's batches on a pool of workers or, where those are blocked, one at a time on this thread.
import { getErrorMessage } from "./errors.js";
import { connectToModule } from "./wasm.js";

/** @import { App } from "./app.js" */
/** @typedef {{ connection: import("./rpc-client.js").Connection, jobId?: number, pendingCount: number }} PoolWorker */

const MAX_WORKER_COUNT = 8;
/** A second batch is queued in each worker, so that none is idle while this thread paints. */
const QUEUE_DEPTH = 2;
/** While a long job runs, painting more often than this would only slow it. */
const REDRAW_INTERVAL_MS = 200;
const MAX_FAILURE_COUNT = 3;

/** @param {App} app */
export function initWorkerPool(app) {
  const pool = new WorkerPool(app);
  let updateCount = 0;

  // While a slider moves in every frame, a batch would be stale on arrival, and would take a core from painting.
  app.stateListeners.add((_, kind) => {
    const updateId = ++updateCount;
    pool.isPaused = kind === "drag";
    const resume = () => {
      if (updateId !== updateCount) return;
      pool.isPaused = false;
      pool.dispatchBatches();
    };
    if (pool.isPaused) requestAnimationFrame(() => requestAnimationFrame(resume));
  });

  app.frameListeners.add(() => {
    pool.lastFrameTime = performance.now();
    if (pool.hasStarted) pool.dispatchBatches();
    else pool.start().catch(app.showError);
  });
}

class WorkerPool {
  /** @type {PoolWorker[]} */
  workers = [];
  hasStarted = false;
  isPaused = false;
  consecutiveFailureCount = 0;
  lastFrameTime = 0;

  /** @param {App} app */
  constructor(app) {
    this.app = app;
  }

  async start() {
    this.hasStarted = true;
    if (!(await this.addWorker()).isThreaded) return;
    const workerCount = Math.min(navigator.hardwareConcurrency || 2, MAX_WORKER_COUNT);
    await Promise.all(Array.from({ length: workerCount - 1 }, () => this.addWorker()));
  }

  async addWorker() {
    const connection = await connectToModule("page");
    this.workers.push({ connection, pendingCount: 0 });
    this.dispatchBatches();
    return connection;
  }

  dispatchBatches() {
    for (let depth = 1; depth <= QUEUE_DEPTH && !this.isPaused; depth++) {
      for (const worker of this.workers.filter(({ pendingCount, connection }) => pendingCount < (connection.isThreaded ? depth : 1))) {
        const batch = this.app.session.takeBatch();
        if (!batch) return;
        this.runBatch(worker, batch);
      }
    }
  }

  /**
   * @param {PoolWorker} worker
   * @param {Uint32Array} batch
   */
  async runBatch(worker, [jobId, start, end]) {
    const { session } = this.app;
    // A worker keeps its last job.
    const job = worker.jobId === jobId ? undefined : session.serializeJob(jobId);
    worker.jobId = jobId;
    worker.pendingCount++;
    try {
      session.completeBatch(jobId, start, end, await worker.connection.call("runBatch", job, start, end));
      this.consecutiveFailureCount = 0;
    } catch (error) {
      return this.replaceWorker(worker, error);
    }
    worker.pendingCount--;
    this.dispatchBatches();
    const isIdle = this.workers.every(({ pendingCount }) => pendingCount === 0);
    if (isIdle || performance.now() - this.lastFrameTime > REDRAW_INTERVAL_MS) this.app.requestRedraw();
  }

  /**
   * @param {PoolWorker} worker
   * @param {unknown} error
   */
  replaceWorker(worker, error) {
    const { app } = this;
    if (!this.workers.includes(worker)) return;
    worker.connection.close();
    this.workers = this.workers.filter((other) => other !== worker);
    app.session.requeueBatches();
    const shouldStop = ++this.consecutiveFailureCount >= MAX_FAILURE_COUNT + this.workers.length;
    if (shouldStop) app.session.cancelJobs();
    const outcome = shouldStop ? " again, so the simulation has stopped" : ", and another took over. Nothing was lost";
    app.showError(`A worker failed${outcome}. (${getErrorMessage(error)})`);
    this.addWorker().catch(app.showError);
    app.requestRedraw();
  }
}
