// The application state. Components change it through `update`, and listen for the resulting state and frames.
import { getErrorMessage } from "./errors.js";

/** @import { Dataset, Engine, FrameState, Session, PageState } from "./types.js" */

/**
 * How an update affects the history: "commit" writes an entry, "drag" defers that to the end of the drag, and
 * "restore" comes from the history and writes nothing.
 * @typedef {"commit" | "drag" | "restore"} UpdateKind
 */

export class App {
  /** @type {Set<(state: PageState, kind: UpdateKind) => void>} */
  stateListeners = new Set();
  /** @type {Set<(frame: FrameState) => void>} */
  frameListeners = new Set();
  /** @type {Set<(message: string) => void>} */
  errorListeners = new Set();
  /** @type {Dataset | undefined} */
  userDataset;
  /** The storage key of `userDataset` in this tab; empty for the data of a saved page. */
  userDatasetId = "";
  /** Animations pause while this is false. */
  isVisible = true;
  /** Set by the figure component. */
  requestRedraw = () => {};

  /** @param {Engine} engine */
  constructor(engine) {
    this.engine = engine;
    this.session = new engine.Session();
    for (const script of document.querySelectorAll("script[data-lesson]")) {
      this.session.addLesson(script.getAttribute("data-lesson") ?? "", script.textContent ?? "");
    }
    /** @type {PageState} */
    this.state = this.session.createPageState();
  }

  /**
   * @param {(session: Session) => void} action
   * @param {UpdateKind} [kind]
   */
  update(action, kind = "commit") {
    action(this.session);
    this.state = this.session.createPageState();
    for (const listener of this.stateListeners) listener(this.state, kind);
    this.requestRedraw();
  }

  /** @param {string} link */
  navigate(link) {
    this.update((session) => session.open(link));
  }

  /**
   * @param {Dataset | undefined} dataset
   * @param {string} id
   */
  setUserDataset(dataset, id) {
    this.session.setOwnData(dataset);
    this.userDataset = dataset;
    this.userDatasetId = dataset ? id : "";
  }

  /**
   * Shows an error that is not caused by a setting.
   * @param {unknown} error
   */
  showError = (error) => {
    for (const listener of this.errorListeners) listener(getErrorMessage(error));
  };
}
