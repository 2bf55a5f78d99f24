// The home page's small playground, until the engine has arrived. Back and Step show frames that
// the engine drew when the page was built (internal/demo). An edit needs the engine, so it is kept for it.

import { render } from "./render.js";
import { read } from "./store.js";

/** Stands in for the engine, and gives the function that hands over to it. */
export function standIn() {
  /** @type {Message[]} */
  let moves = [];
  /** @type {Message[]} */
  let edits = [];
  // The id of what was last pressed while an edit was waiting.
  let pressed = "";

  /**
   * @param {string} id
   * @param {string} value
   */
  const write = (id, value) => {
    const field = document.getElementById(id);
    if (field instanceof HTMLTextAreaElement && field.value !== value) field.value = value;
    edits = [...edits.filter((edit) => edit.arg !== id), { type: "demo-write", arg: id, value }];
    pressed = "";
    document.getElementById("demo-loading")?.removeAttribute("hidden");
  };

  /** @param {string} cycle */
  const show = (cycle) => {
    const frame = document.getElementById(`demo-frame-${cycle}`);
    if (!frame) return;
    render({ id: "demo", html: frame.innerHTML });
    [moves, edits, pressed] = [[{ type: "demo-go", arg: cycle }], [], ""];
  };

  /** @param {Event} event */
  const take = (event) => {
    const control = event.target instanceof Element ? event.target.closest("#demo :is(a, button, textarea)") : null;
    if (!control || control.getAttribute("aria-disabled") === "true") return;
    const arg = control.getAttribute("data-arg") ?? "";
    if (control instanceof HTMLTextAreaElement) {
      if (event.type === "input") write(arg, control.value);
    } else if (control instanceof HTMLButtonElement && control.value) {
      write(arg, control.value);
    } else if (edits.length > 0 && control.id !== "demo-reset") {
      event.preventDefault();
      pressed = control.id;
    } else {
      show(arg);
    }
  };

  const standing = new AbortController();
  for (const type of ["click", "input"]) document.addEventListener(type, take, standing);

  /** @param {(meanwhile: Message[]) => Promise<void>} start starts the engine, and tells it what has been done */
  return async (start) => {
    standing.abort();
    await start([...moves, ...edits]);
    if (location.hash.length <= 1) document.getElementById(pressed)?.click();
  };
}

/** With the engine or without, Enter in a line leads to Step, and a step is brought into view. */
export function leadTheEye() {
  /**
   * @param {Event} event
   * @param {string} selector
   */
  const from = (event, selector) => event.target instanceof Element && event.target.closest(selector);
  // A phone's keyboard may not report the key, but does report its line break.
  document.addEventListener("beforeinput", (event) => {
    if (event.inputType !== "insertLineBreak" || !from(event, "#demo")) return;
    event.preventDefault();
    document.getElementById("demo-step")?.focus();
  });
  document.addEventListener("click", (event) => {
    if (!event.isTrusted || !from(event, "#demo-moves > button")) return;
    requestAnimationFrame(() => document.getElementById("demo-number")?.scrollIntoView({ block: "nearest" }));
  });
}

/** A learner's lessons come first, so until the engine can put the demo below them it is left out. */
export function noticeLearner() {
  const keys = document.getElementById("sheet")?.dataset.learnerKeys?.split(" ") ?? [];
  const learns = keys.some((key) => Object.keys(read(key) ?? {}).length > 0);
  document.documentElement.toggleAttribute("data-learner", learns);
}
