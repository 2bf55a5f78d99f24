// Most changes leave a pane's shape alone: some text and attributes differ, and rows come or go.
// Making just those takes less than half the time of a morph.

/**
 * Gives a pane the markup that is wanted, unless that would move an element, or touch the field that has the focus.
 * Then it stops, wherever it has got to, and returns false.
 * @param {Element} pane
 * @param {DocumentFragment} content
 */
export function patch(pane, content) {
  const focused = document.activeElement;

  /**
   * @param {Element} parent
   * @param {Node} wantedParent
   * @returns {boolean}
   */
  function children(parent, wantedParent) {
    let live = parent.firstChild;
    for (let wanted = wantedParent.firstChild; wanted; wanted = wanted.nextSibling) {
      while (live && idOf(live) && idOf(live) !== idOf(wanted) && !content.getElementById(idOf(live))) {
        const gone = live;
        live = live.nextSibling;
        if (!remove(gone)) return false;
      }
      if (live?.nodeName === wanted.nodeName && idOf(live) === idOf(wanted)) {
        if (!update(live, wanted)) return false;
        live = live.nextSibling;
      } else if ((!live || idOf(live) || idOf(wanted)) && !hasIdIn(wanted, document)) {
        parent.insertBefore(document.importNode(wanted, true), live);
      } else {
        return false;
      }
    }
    for (let gone = live; gone; gone = live) {
      live = gone.nextSibling;
      if (!remove(gone)) return false;
    }
    return true;
  }

  /** @param {ChildNode} node */
  function remove(node) {
    if (node.contains(focused) || hasIdIn(node, content)) return false;
    node.remove();
    return true;
  }

  /**
   * @param {Node} live
   * @param {Node} wanted
   */
  function update(live, wanted) {
    if (live.isEqualNode(wanted) || isSecret(live)) return true;
    if (!(live instanceof Element && wanted instanceof Element)) {
      live.nodeValue = wanted.nodeValue;
      return true;
    }
    if (live === focused && live.matches(fields)) return false;
    for (const name of new Set([...wanted.getAttributeNames(), ...live.getAttributeNames()])) {
      const value = wanted.getAttribute(name);
      if (value === live.getAttribute(name) || isReaders(name, live)) continue;
      if (value === null) live.removeAttribute(name);
      else live.setAttribute(name, value);
    }
    return children(live, wanted);
  }

  if (!children(pane, content)) return false;
  resetFields(pane, content);
  return true;
}

const fields = "input, textarea, select";

/**
 * Once a field has been used, it no longer follows its markup.
 * @param {Element} pane
 * @param {DocumentFragment} content
 */
function resetFields(pane, content) {
  const wanted = /** @type {NodeListOf<HTMLInputElement>} */ (content.querySelectorAll(fields));
  /** @type {NodeListOf<HTMLInputElement>} */ (pane.querySelectorAll(fields)).forEach((live, i) => {
    const { value, checked } = wanted[i] ?? live;
    if (live.value !== value && !isSecret(live) && live.type !== "file") live.value = value;
    if (live.checked !== checked) live.checked = checked;
  });
}

const idOf = (/** @type {Node} */ node) => (node instanceof Element && node.getAttribute("id")) || "";

/**
 * @param {Node} node
 * @param {NonElementParentNode} other
 */
function hasIdIn(node, other) {
  return node instanceof Element && [node, ...node.querySelectorAll("[id]")].some((e) => other.getElementById(idOf(e)));
}

/**
 * A secret is never rendered back, so its field is left as typed until it gets another id.
 * @param {Node} node
 */
export function isSecret(node) {
  return node instanceof HTMLInputElement && node.type === "password";
}

/**
 * Whether a <details> is open belongs to the reader, as the scroll position does.
 * @param {string} attribute
 * @param {Node} element
 */
export function isReaders(attribute, element) {
  return attribute === "open" && element instanceof HTMLDetailsElement;
}
