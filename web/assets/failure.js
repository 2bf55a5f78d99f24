// What the page shows when it has no engine. The work survives as the last link that the engine made.

import { forgetTab } from "./store.js";

let link = "";

/** @param {string} fragment */
export function keepForRescue(fragment) {
  link = fragment && `${location.origin}${location.pathname}#${fragment}`;
}

/** Why there is no engine. Any other error means that it has stopped. */
export class Failure extends Error {
  /**
   * @param {"unsupported" | "not-loaded" | "memory" | "stopped" | "unfinished"} kind names the paragraph that explains it
   * @param {string} detail
   */
  constructor(kind, detail) {
    super(detail);
    this.kind = kind;
  }
}

/** @param {unknown} cause */
export function showFailure(cause) {
  const failure = document.getElementById("failure");
  if (!failure?.hidden) return; // the first cause is the true one
  const { kind, message } = cause instanceof Failure ? cause : new Failure("stopped", String(cause));
  if (kind !== "unsupported" && kind !== "not-loaded") forgetTab();
  delete document.documentElement.dataset.ready;
  document.documentElement.dataset.waiting = "";
  document.querySelector("dialog")?.close();
  for (const other of document.querySelectorAll(`#loading, #busy, [data-failure]:not([data-failure="${kind}"])`)) {
    other.remove();
  }
  // A reload opens the same address, so there has to be another way on.
  const addressMatters = location.hash.length > 1 && kind !== "unsupported" && kind !== "not-loaded";
  if (addressMatters) document.getElementById("start-afresh")?.setAttribute("href", location.pathname);
  else document.getElementById("way-out")?.remove();
  const file = document.getElementById("rescue-file");
  if (link) file?.setAttribute("href", URL.createObjectURL(new Blob([link])));
  else document.getElementById("rescue")?.remove();
  document.getElementById("failure-cause")?.replaceChildren(message);
  failure.hidden = false;
}

const openingKey = "agentpad.opening";

/**
 * Opens the address, and reports whether it did. A tab that the browser kills shows nothing, so
 * a mark is left meanwhile. The next load finds it, and explains instead of dying the same way.
 * @param {() => Promise<void>} open
 */
export async function guardOpening(open) {
  if (swapMark(location.hash) === location.hash && location.hash.length > 1) {
    swapMark("");
    showFailure(new Failure("unfinished", ""));
    return false;
  }
  // A tab that is killed gets no such event. One that is reloaded during a slow download does.
  const unmark = () => swapMark("");
  addEventListener("pagehide", unmark, { once: true });
  await open();
  removeEventListener("pagehide", unmark);
  unmark();
  return true;
}

/** @param {string} mark */
function swapMark(mark) {
  try {
    const before = sessionStorage.getItem(openingKey);
    if (mark) sessionStorage.setItem(openingKey, mark);
    else sessionStorage.removeItem(openingKey);
    return before;
  } catch {
    return null; // storage is blocked or full: the page opens unguarded
  }
}
