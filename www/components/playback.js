// The Draw, Play, Reset and seed buttons, and the progress bar of a long simulation.
import { getElement, setText } from "../core/dom.js";

/** @type {Record<import("../core/types.js").FrameState["playback"], string>} */
const PLAY_LABELS = { finished: "Watch it build", paused: "Play", playing: "Pause" };
/** A job that ends sooner than this shows no progress bar. */
const PROGRESS_DELAY_MS = 300;

/** @param {import("../core/app.js").App} app */
export function initPlayback(app) {
  const [playButton, seedButton, jobProgress] = ["play", "reseed", "job-progress"].map(getElement);
  const drawButtons = [...getElement("draws").querySelectorAll("button")];
  const progressBar = /** @type {HTMLProgressElement} */ (jobProgress.querySelector("progress"));
  let lastIdleTime = performance.now();

  for (const button of drawButtons) button.onclick = () => app.update((session) => session.drawMore(Number(button.value)));
  playButton.onclick = () => app.update((session) => session.togglePlayback());
  getElement("reset").onclick = () => app.update((session) => session.rewind());
  getElement("cancel").onclick = () => app.update((session) => session.cancelJobs());
  seedButton.onclick = () => app.update((session) => session.reseed());

  app.stateListeners.add(({ canPlay, canDraw, controls, hasSelectedControls }) => {
    const seed = controls.find(({ key }) => key === "seed");
    getElement("playback").hidden = !canPlay;
    for (const button of drawButtons) button.disabled = !canDraw;
    seedButton.hidden = !seed || hasSelectedControls;
    setText(seedButton, `Seed ${seed?.value}`);
    lastIdleTime = performance.now();
  });

  app.frameListeners.add((frame) => {
    setText(playButton, PLAY_LABELS[frame.playback]);
    playButton.dataset.playback = frame.playback;
    if (frame.progress === undefined || frame.isCancelled) lastIdleTime = performance.now();
    else progressBar.value = frame.progress;
    jobProgress.hidden = performance.now() - lastIdleTime < PROGRESS_DELAY_MS;
  });
}
