// An element names the message for an event in data-click, data-input and so on.
// data-arg goes with it, and a field's value.

/**
 * @param {Event} event
 * @param {string} name
 */
function source(event, name) {
  return event.target instanceof Element ? event.target.closest(`[data-${name}]`) : null;
}

/**
 * @param {Event} event
 * @param {string} name
 * @returns {Message | null}
 */
function messageFor(event, name) {
  const element = source(event, name);
  if (!element || element.getAttribute("aria-disabled") === "true") return null;
  const checkbox = element instanceof HTMLInputElement && element.type === "checkbox";
  return {
    type: element.getAttribute(`data-${name}`) ?? "",
    arg: element.getAttribute("data-arg") ?? "",
    value: String(checkbox ? element.checked : "value" in element ? element.value : ""),
  };
}

/**
 * A menu closes before its choice is sent, so that the focus is back on its button if a dialog opens.
 * @param {Event} event
 */
function closeMenu(event) {
  const menu = event.target instanceof Element && event.target.closest(":popover-open");
  if (menu instanceof HTMLElement && !source(event, "stays")) menu.hidePopover();
}

/** @param {KeyboardEvent} event */
function keyName(event) {
  const letter = event.key.length === 1;
  const mod = event.ctrlKey || event.metaKey;
  // Shift is how "?" is typed, so on its own with a character it goes unsaid.
  const shift = event.shiftKey && (mod || !letter);
  const held = [mod && "Mod", event.altKey && "Alt", shift && "Shift"].filter(Boolean);
  return [...held, letter ? event.key.toLowerCase() : event.key].join("+");
}

/**
 * In a field for code, Enter keeps the line's indentation, and goes further in after a colon. Tab still moves the focus.
 * @param {KeyboardEvent} event
 */
function indents(event) {
  const field = source(event, "indents");
  if (!(field instanceof HTMLTextAreaElement) || keyName(event) !== "Enter") return false;
  const line = field.value.slice(0, field.selectionStart).split("\n").pop() ?? "";
  const indent = (/^[ \t]*/.exec(line)?.[0] ?? "") + (line.trimEnd().endsWith(":") ? "    " : "");
  // Unlike setRangeText, this can be undone, and sends the input event.
  if (document.execCommand("insertText", false, `\n${indent}`)) event.preventDefault();
  return true;
}

/** @param {Send} send */
export function listen(send) {
  /**
   * @param {string} type
   * @param {string} name
   * @param {Send} deliver
   */
  const forward = (type, name, deliver = send) =>
    document.addEventListener(
      type,
      (event) => {
        const message = messageFor(event, name);
        if (!message) return;
        if (type === "submit" || type === "cancel") event.preventDefault();
        if (type === "click" || type === "change") closeMenu(event);
        deliver(message);
      },
      true,
    );

  for (const type of ["click", "input", "change", "submit", "cancel"]) forward(type, type);
  forward("focusin", "focus");
  forward("focusout", "blur", afterPointer(send));
  listenForKeys(send);
  listenForDrags(send);
  listenForFiles(send);
  // Unlike hashchange, this comes before any timer can write to the new address.
  addEventListener("popstate", () => send({ type: "address", arg: location.hash }));
}

/**
 * Looks after what is typed while the engine cannot answer, and so can neither keep it nor empty a field.
 * @param {() => Promise<void> | undefined} waiting
 */
export function guardTyping(waiting) {
  const askFirst = (/** @type {Event} */ event) => event.preventDefault();
  document.addEventListener("input", async () => {
    if (!waiting()) return;
    addEventListener("beforeunload", askFirst);
    while (waiting()) await waiting();
    removeEventListener("beforeunload", askFirst);
  });
  // What is typed next replaces what has been sent.
  document.addEventListener("submit", () => {
    if (waiting() && document.activeElement instanceof HTMLInputElement) document.activeElement.select();
  });
}

/**
 * Holds a message until a click in progress has landed. A render between the
 * press and the release could move its target from under the pointer.
 * @param {Send} send
 * @returns {Send}
 */
function afterPointer(send) {
  /** @type {Message[]} */
  const held = [];
  let pressed = false;
  const release = () => {
    if (!pressed) for (const message of held.splice(0)) send(message);
  };
  document.addEventListener("mousedown", (event) => {
    pressed = !(event.target instanceof HTMLSelectElement); // its menu swallows the release
    if (source(event, "keep-focus")) event.preventDefault();
  });
  for (const type of ["mouseup", "dragend", "contextmenu"]) {
    document.addEventListener(type, () => {
      pressed = false;
      setTimeout(release);
    });
  }
  return (message) => {
    held.push(message);
    // By then the next field has the focus, which the engine must hear of first.
    setTimeout(release);
    return true;
  };
}

/** @param {Send} send */
function listenForKeys(send) {
  document.addEventListener("keydown", (event) => {
    if (event.isComposing || !event.key || !(event.target instanceof Element) || indents(event)) return;
    const keeps = event.key.startsWith("Arrow")
      ? "input, textarea, select, .scroller, #agent"
      : "input, textarea, select, #code, #agent";
    // Space presses whatever button has the focus.
    if (event.key === " " && event.target.closest("button, summary")) return;
    const field = event.target.closest(keeps);
    if (send({ type: "key", arg: field ? field.id || "field" : "", value: keyName(event) })) event.preventDefault();
  });
}

/** @param {Send} send */
function listenForDrags(send) {
  let dragged = "";
  document.addEventListener("dragstart", (event) => {
    const grip = source(event, "drag");
    dragged = grip?.getAttribute("data-drag") ?? "";
    const row = grip?.closest("[data-drop]");
    if (!row) return;
    event.dataTransfer?.setData("application/x-agentpad", dragged);
    event.dataTransfer?.setDragImage(row, 0, 0);
  });
  document.addEventListener("dragend", () => {
    dragged = "";
  });
  document.addEventListener("dragover", (event) => {
    if (dragged && source(event, "drop")) event.preventDefault();
  });
  document.addEventListener("drop", (event) => {
    const message = dragged && messageFor(event, "drop");
    if (!message) return;
    event.preventDefault();
    send({ ...message, value: dragged });
  });
}

/**
 * Reads a file that is picked or dropped, up to one byte past what the engine takes.
 * An element with data-many takes several, one after another. One with data-by-address
 * gets a file's address and size in place of its bytes, for the model worker to read.
 * @param {Send} send
 */
function listenForFiles(send) {
  /**
   * @param {Event} event
   * @param {FileList | undefined} list
   */
  const read = async (event, list) => {
    const taker = source(event, "file") ?? document.body;
    const files = [...(list ?? [])].slice(0, taker.hasAttribute("data-many") ? undefined : 1);
    if (files.length > 0) event.preventDefault();
    for (const file of files) {
      if (taker.hasAttribute("data-by-address")) {
        const value = JSON.stringify({ source: URL.createObjectURL(file), size: file.size });
        send({ type: taker.getAttribute("data-file") ?? "", arg: file.name, value });
        continue;
      }
      const bytes = await base64(file.slice(0, Number(taker.getAttribute("data-file-bytes")) + 1));
      send({ type: taker.getAttribute("data-file") ?? "", arg: file.name, bytes });
    }
  };
  document.addEventListener("change", async (event) => {
    const picker = event.target;
    if (!(picker instanceof HTMLInputElement) || !picker.files) return;
    await read(event, picker.files);
    picker.value = ""; // so that the same file can be picked again
  });
  document.addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  document.addEventListener("drop", (event) => read(event, event.dataTransfer?.files));
}

/**
 * The engine works out a file's encoding, so it gets the bytes. A folder has none.
 * @param {Blob} blob
 * @returns {Promise<string>}
 */
function base64(blob) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.readAsDataURL(blob);
  });
}
