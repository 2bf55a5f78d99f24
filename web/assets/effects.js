import { keepForRescue } from "./failure.js";
import { tellModels } from "./models.js";
import { paint } from "./picture.js";
import { read, reportLasting, save } from "./store.js";
import { tellEditor } from "./widget.js";

const prefsKey = "agentpad.prefs";

/** @type {Map<string, number>} */
const timers = new Map();

export function storedPrefs() {
  try {
    return localStorage.getItem(prefsKey) ?? "";
  } catch {
    return ""; // storage is blocked: the defaults will do
  }
}

/**
 * Scrolls a list to one of its items, or to the top of one too tall for it, and leaves the page where it is.
 * @param {Element} item
 */
function scrollTo(item) {
  const list = item.closest("[data-scrolls]");
  if (!list) return;
  const inner = item.getBoundingClientRect();
  const outer = list.getBoundingClientRect();
  const margin = 6;
  list.scrollBy(
    Math.min(inner.left - outer.left, Math.max(0, inner.right - outer.right)),
    Math.min(inner.top - outer.top - margin, Math.max(0, inner.bottom - outer.bottom + margin)),
  );
}

/**
 * Scrolls each list to its item of this name. At a new moment, the world goes to
 * its first change, and whatever was drawn afresh goes back to its top.
 * @param {string} name
 */
function reveal(name) {
  const items = [...document.querySelectorAll(`[data-reveal="${name}"]`)];
  if (name === "moment") {
    for (const part of document.querySelectorAll("[data-rewinds]")) part.scrollTop = 0;
    items.push(...[...document.querySelectorAll("#world .changed")].slice(0, 1));
  }
  items.forEach(scrollTo);
}

/**
 * Safari throws if the address changes too often, so the latest one is tried again.
 * @param {"pushState" | "replaceState"} how
 * @param {string} fragment
 */
function setAddress(how, fragment) {
  clearTimeout(timers.get("address"));
  try {
    history[how](null, "", fragment ? `#${fragment}` : location.pathname + location.search);
  } catch {
    const retry = setTimeout(() => setAddress(how, fragment), 2000);
    timers.set("address", retry);
  }
}

/**
 * @param {string} name
 * @param {Blob} content
 */
function download(name, content) {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * The older way to copy needs no permission, which a frame may lack, and no HTTPS.
 * @param {string} text
 */
function copyByCommand(text) {
  const done = new AbortController();
  /** @param {ClipboardEvent} event */
  const fill = (event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", fill, { signal: done.signal });
  const copied = document.execCommand("copy");
  done.abort();
  return copied;
}

/** @type {Record<string, (effect: Required<Effect>, send: Send) => unknown>} */
const effects = {
  focus: ({ arg }) => document.getElementById(arg)?.focus(),
  top: ({ arg }) => (arg ? document.getElementById(arg) : window)?.scrollTo(0, 0),
  reveal: ({ arg }) => requestAnimationFrame(() => reveal(arg)),
  address: ({ arg, value }) => setAddress(arg === "push" ? "pushState" : "replaceState", value),
  rescue: ({ value }) => keepForRescue(value),
  title({ value }) {
    document.title = value;
  },
  root({ arg, value }) {
    document.documentElement.dataset[arg] = value;
  },
  timer({ arg, delay }, send) {
    clearTimeout(timers.get(arg));
    timers.set(
      arg,
      setTimeout(() => send({ type: arg }), delay),
    );
  },
  store({ value }) {
    try {
      localStorage.setItem(prefsKey, value);
    } catch {
      // Storage is blocked or full: the preferences last until the page closes.
    }
  },
  save: ({ arg, value }) => save(arg, value),
  "read-stored": ({ arg, value }, send) => send({ type: arg, value: JSON.stringify(read(value)) }),
  "warn-on-leaving"({ value }) {
    // A page with this listener is kept out of some browsers' back/forward cache, so it has one only when needed.
    window.onbeforeunload = value ? (event) => event.preventDefault() : null;
  },
  persist: () => reportLasting("persist"),
  editor: ({ arg, value }, send) => tellEditor("code", arg, value, send),
  agent: ({ arg, value }, send) => tellEditor("agent", arg, value, send),
  model: ({ arg, value }, send) => tellModels(arg, value, send),
  async copy({ arg, value }, send) {
    try {
      await navigator.clipboard.writeText(value);
      send({ type: arg });
    } catch (error) {
      send({ type: arg, value: copyByCommand(value) ? "" : String(error) });
    }
  },
  download: ({ name, value }) => download(name, new Blob([value], { type: "application/octet-stream" })),
  async picture({ arg, value }, send) {
    const png = await paint(JSON.parse(value));
    if (png) download(arg, png);
    else send({ type: "picture-failed" });
  },
  // A value is posted. The answer has what was asked for as its arg, since it may come late.
  async fetch({ arg, name, value }, send) {
    const answer = { type: arg, arg: value || name, status: 0, value: "" };
    try {
      const response = await fetch(name, {
        ...(value && { method: "POST", body: value }),
        mode: "same-origin",
        cache: "no-store",
        signal: AbortSignal.timeout(20_000),
      });
      answer.value = await response.text();
      answer.status = response.status;
    } catch {
      // Status 0 tells the engine that no answer came.
    }
    send(answer);
  },
};

/**
 * @param {Effect} effect
 * @param {Send} send
 */
export function perform(effect, send) {
  effects[effect.type]?.({ arg: "", value: "", delay: 0, name: "", ...effect }, send);
}
