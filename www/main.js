import { initControls } from "./components/controls.js";
import { initDeck } from "./components/deck.js";
import { initEmbed } from "./components/embed.js";
import { initFigure } from "./components/figure.js";
import { initInfoDialogs } from "./components/info-dialogs.js";
import { initLesson } from "./components/lesson.js";
import { endLoading, styleLoadingFrame } from "./components/loading.js";
import { initMenu } from "./components/menu.js";
import { initPlayback } from "./components/playback.js";
import { initPointer } from "./components/pointer.js";
import { initReport } from "./components/report.js";
import { App } from "./core/app.js";
import { getElement } from "./core/dom.js";
import { getErrorMessage } from "./core/errors.js";
import { initRouter } from "./core/router.js";
import { loadModule } from "./core/wasm.js";
import { initWorkerPool } from "./core/worker-pool.js";
import { initImport } from "./import/index.js";
import { initShare } from "./share/index.js";

/** Listeners run in this order: the embed measures the report and controls, and the lesson takes keys before the deck. */
const INITIALIZERS = [
  initReport,
  initMenu,
  initInfoDialogs,
  initImport,
  initControls,
  initPlayback,
  initLesson,
  initShare,
  initEmbed,
  initDeck,
  initPointer,
  initWorkerPool,
  initFigure,
];

async function startApp() {
  styleLoadingFrame();
  const app = new App(await loadModule("page"));
  for (const initialize of INITIALIZERS) initialize(app);
  await initRouter(app);
}

startApp()
  .catch((error) => (getElement("alert").textContent = `Castnet could not start. ${getErrorMessage(error)}`))
  .finally(endLoading);
