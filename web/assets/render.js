import { Idiomorph } from "idiomorph";
import { isReaders, isSecret, patch } from "./patch.js";

/** @type {import("idiomorph").Config} */
const morphing = {
  morphStyle: "innerHTML",
  callbacks: {
    beforeNodeMorphed: (live, wanted) => !isSecret(live) && !isUnchanged(live, wanted),
    afterNodeMorphed(live, wanted) {
      if (live === document.activeElement && isTextField(live) && isTextField(wanted) && live.value !== wanted.value) {
        live.value = wanted.value;
      }
    },
    beforeAttributeUpdated: (name, element) => !isReaders(name, element),
  },
};

const fields = "input, textarea, select, option";

/**
 * Most of a pane stays the same, and the browser can tell far sooner than a morph
 * can. It compares only markup, though, which a field's value may have left.
 * @param {Node} live
 * @param {Node} wanted
 */
function isUnchanged(live, wanted) {
  if (!live.isEqualNode(wanted)) return false;
  return !(live instanceof Element) || [live, ...live.querySelectorAll(fields)].every(holdsItsMarkup);
}

/** @param {Element} element */
function holdsItsMarkup(element) {
  return element instanceof HTMLTextAreaElement ? element.value === element.defaultValue : !element.matches(fields);
}

/**
 * @param {Node | null} node
 * @returns {node is HTMLInputElement | HTMLTextAreaElement}
 */
function isTextField(node) {
  return node instanceof HTMLInputElement || node instanceof HTMLTextAreaElement;
}

/**
 * What each pane will have after the next Step, if the engine has said.
 * @type {Map<string, DocumentFragment>}
 */
const ahead = new Map();

/** @param {Pane} pane */
export function parseAhead({ id, html }) {
  ahead.set(id, parse(html));
}

/**
 * Given text, Idiomorph would make a whole document to parse it in.
 * @param {string} html
 */
function parse(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content;
}

/**
 * Morphs a pane in place. A dialog is open whenever it has content.
 * @param {Pane} pane
 */
export function render({ id, html, ready }) {
  const pane = document.getElementById(id);
  if (!pane) return;
  const dialog = pane instanceof HTMLDialogElement ? pane : null;
  if (html === "") dialog?.close();
  const content = (ready && ahead.get(id)) || parse(html);
  if (!patch(pane, content)) {
    // Setting the focused field's value would move its caret, so that is done only when it differs.
    Idiomorph.morph(pane, content, { ...morphing, ignoreActiveValue: isTextField(document.activeElement) });
  }
  if (html !== "" && dialog?.open === false) dialog.showModal();
}
