// A seeded random walk over whatever is on show, in Chromium: node test/walk.js [ACTIONS] [SEED]

import assert from "node:assert/strict";
import { launch } from "./harness.js";
import { places } from "./places.js";

const [actions = 5000, seed = 1] = process.argv.slice(2).map(Number);
// The walk goes round the places twice. The first round loads all there is to load, so the second shows any leak.
const stretch = Math.ceil(actions / places.length / 2);

/** Runs in the page. It uses one kind of control after another, so that rare ones get their turn. */
async function wander([count, start]) {
  let state = start;
  const pick = (list) => {
    state = (Math.imul(state, 1103515245) + 12345) >>> 0;
    return list[(state >>> 8) % list.length];
  };
  const typed = ["", "1", "3", "always", "date = 2025-05-30", "Get today's date", '{"a": 1}', "<b>é", "forget it"];
  const events = ["click", "submit", "input", "change"];
  // The walk asks no model and downloads none: it has none of its own to ask.
  const barred = /^(connect|weights-)/;
  const used = [];
  for (let i = 0; i < count; i++) {
    const within = document.querySelector("dialog[open]") ?? document;
    const kinds = new Map();
    for (const control of within.querySelectorAll(`a[href^="#"]:not([target]), ${events.map((e) => `[data-${e}]`)}`)) {
      const event = events.find((name) => name in control.dataset) ?? "link";
      const kind = control.dataset[event] ?? "link";
      if (!barred.test(kind) && !control.readOnly && control.checkVisibility())
        kinds.set(kind, [...(kinds.get(kind) ?? []), [control, event]]);
    }
    const kind = kinds.has("step") && pick([0, 0, 1]) ? "step" : pick([...kinds.keys()]);
    const [control, event] = pick(kinds.get(kind));
    used.push(kind);
    control.focus();
    if (control instanceof HTMLSelectElement) control.value = pick([...control.options]).value;
    else if (control.type === "checkbox") control.checked = !control.checked;
    else if (event === "input") control.value = pick(typed);
    if (event === "link") control.click();
    else control.dispatchEvent(new Event(event, { bubbles: true, cancelable: true }));
    await new Promise((resolve) => setTimeout(resolve));
    const fault = document.body.textContent.match(
      /(went wrong inside|could not be drawn|engine did not expect).{0,200}/,
    );
    if (fault || !("ready" in document.documentElement.dataset)) throw new Error(`after ${used.slice(-8)}: ${fault}`);
  }
  return used;
}

/** Runs in the page. It has Go's runtime report each collection, and keeps hold of the engine's memory. */
function watchEngineMemory() {
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (...given) => {
    const made = await instantiate(...given);
    globalThis.engineMemory ??= made.instance.exports.mem;
    return made;
  };
  let Runtime;
  Object.defineProperty(globalThis, "Go", {
    get: () => Runtime,
    set(Go) {
      Runtime = class extends Go {
        // The sandbox starts later, and is not the subject.
        env = globalThis.engineMemory ? {} : { GODEBUG: "gctrace=1" };
      };
    },
  });
}

/** Runs in the page. It reports whether the place's sign showed, which what the walk did before may prevent. */
async function goTo({ address, file, uses = [], follows, sign, seconds = 10 }) {
  const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
  const events = ["click", "submit", "input", "change"];
  const find = (message, arg) =>
    document.querySelector(events.map((e) => `[data-${e}="${message}"]${arg ? `[data-arg="${arg}"]` : ""}`).join());
  // By way of another screen, so that the address is a new one and any dialog closes.
  for (const hash of ["#glossary", `#${address}`]) {
    location.assign(hash);
    await pause(50);
  }
  if (file) {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([file], "run.json"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }
  for (const use of uses) {
    const [, message, arg, value] = use.match(/^([^:=]+):?([^=]*)(?:=(.*))?$/);
    const control = find(message, arg);
    if (!control) continue;
    if (value !== undefined) control.value = value;
    const event = events.find((name) => control.dataset[name] === message);
    control.dispatchEvent(new Event(event, { bubbles: true, cancelable: true }));
    await pause(0);
  }
  const link = follows && document.querySelector(follows)?.value;
  if (link) location.assign(new URL(link).hash);
  for (let tries = 0; tries < seconds * 20 && !find(sign); tries++) await pause(50);
  return find(sign) !== null;
}

const site = await launch();
try {
  /** What was live at each collection, in MB: all that it marked, less what was allocated while it ran. */
  const live = [];
  const ui = await site.visit("scenario=dinner", {
    acceptDownloads: false,
    prepare(page) {
      page.on("console", (line) => {
        const [, before, after, marked] = line.text().match(/^gc \d+ .* (\d+)->(\d+)->(\d+) MB/) ?? [];
        if (marked) live.push(marked - (after - before));
      });
      return page.addInitScript(watchEngineMemory);
    },
  });
  const devtools = await ui.page.context().newCDPSession(ui.page);
  const used = new Set();
  const reached = new Set();
  const samples = [];
  for (const [i, place] of [...places, ...places].entries()) {
    if (await ui.page.evaluate(goTo, place)) reached.add(place);
    for (const kind of await ui.page.evaluate(wander, [stretch, seed * 7919 + i])) used.add(kind);
    await devtools.send("HeapProfiler.collectGarbage");
    const { usedSize } = await devtools.send("Runtime.getHeapUsage");
    const { nodes } = await devtools.send("Memory.getDOMCounters");
    const engine = await ui.page.evaluate(() => globalThis.engineMemory.buffer.byteLength);
    samples.push({ from: place.name, liveMB: live.at(-1), engineMB: engine >> 20, scriptMB: usedSize >> 20, nodes });
  }
  console.table(samples);
  console.log(`${used.size} kinds of control were used, and Go collected ${live.length} times.`);
  const missed = places.filter((place) => !reached.has(place)).map((place) => place.name);
  assert.deepEqual(missed, [], "the walk never reached these");
  assert.ok(used.size >= Math.min(100, actions / 20), "the walk was trapped among few controls");
  // The engine's memory never shrinks, and grows in steps to several times what is live, so only what is live can show a leak.
  const [middle, last] = [samples[places.length], samples.at(-1)];
  assert.ok(last.liveMB <= 1.5 * middle.liveMB, "the engine's live heap keeps growing");
  assert.ok(last.scriptMB <= middle.scriptMB + 8, "the bridge's heap keeps growing");
  await ui.close();
} finally {
  await site.stop();
}
