// What a first visit begins with. The build plays it to the engine, and the functions that run
// become the engine's first part. Whatever is left out here still works, once the rest has arrived.

import "go-wasm-exec";

/**
 * Gives the trace that the visit leaves at the start of the engine's memory.
 * @param {BufferSource} engine
 * @param {number} traceSize
 */
export async function rehearse(engine, traceSize) {
  const program = await WebAssembly.compile(engine);
  const { tell, links, address, memory } = await start(program, "");
  const [lesson = ""] = links("lesson");
  const shared = links("run");
  // A scenario with code has to wait for the sandbox anyway.
  const others = [...links("scenario"), ...links("tour")].filter((link) => !link.endsWith("=bugfix"));

  // The home page's small playground.
  tell("demo-go", "1");
  tell("demo-write", "demo-goal-0", "flights to Rome instead");
  for (const cycle of ["2", "3", "4"]) tell("demo-go", cycle);

  for (const link of [lesson, ...others, "#scenario=flights"]) {
    tell("address", link);
    tell("step");
  }

  // The first things that people try in a run.
  tell("step");
  for (const [line, text] of [
    ["line-note-0", "date = 2025-05-30"],
    ["line-goal-0", "find flights to Berlin tomorrow"],
  ]) {
    tell("pad-focus", line);
    tell("key", line, "a");
    tell("pad-input", line, text);
    tell("key", line, "Enter");
    tell("pad-blur", line);
  }
  for (let cycle = 0; cycle < 4; cycle++) tell("step");
  tell("key", "", "ArrowLeft");

  // Someone else opens links to runs. What decodes one depends on its length.
  const other = await start(program, `#${address()}`);
  other.tell("step");

  tell("address", "#scenario=dinner");
  for (let cycle = 0; cycle < 7; cycle++) tell("step");
  tell("flush");
  for (const link of shared) other.tell("address", link);
  await other.openSlowly(`#${address()}`);
  const theirs = new Uint8Array(other.memory.buffer);
  return new Uint8Array(memory.buffer, 0, traceSize).map((bits, i) => bits | (theirs[i] ?? 0));
}

/**
 * Stands in for the bridge, in a browser that has nothing stored.
 * @param {WebAssembly.Module} program
 * @param {string} fragment
 */
async function start(program, fragment) {
  // With no chance and a steady clock, the same source always gives the same parts.
  let [now, tick] = [0, 0.001];
  Object.assign(globalThis, { crypto: { getRandomValues() {} }, performance: { now: () => (now += tick) } });
  Date.now = Date.prototype.getTime = () => 1e12;
  const go = new Go();
  Object.assign(go.importObject.gojs ?? {}, {
    "runtime.scheduleTimeoutEvent": () => {},
    "runtime.clearTimeoutEvent": () => {},
  });
  const instance = await WebAssembly.instantiate(program, go.importObject);
  go.run(instance);

  /** @type {Map<string, string>} */
  const panes = new Map();
  let address = "";
  const engine = globalThis.agentpadEngine;

  /** @param {string} type */
  const tell = (type, arg = "", value = "") => {
    let answer = "";
    globalThis.agentpadAnswer = (response) => {
      answer = response;
    };
    engine?.(JSON.stringify({ type, arg, value }));
    if (answer.includes("which the engine did not expect")) throw new Error(`The engine has no message ${type}.`);
    const output = /** @type {Output} */ (JSON.parse(answer));
    for (const { id, html } of output.panes ?? []) panes.set(id, html);
    for (const { type, arg = "", value = "" } of output.effects ?? []) {
      if (type === "read-stored") tell(arg, "", "{}");
      if (type === "save") tell("saved", arg);
      if (type === "timer" && arg !== "tick") tell(arg);
      if (type === "address") address = value;
    }
  };
  tell("start", fragment);
  tell("page", "", "https://example.com/");
  tell("lasting", "", "unsure");
  return {
    tell,
    /** @param {string} fragment opened as on a device so slow that the engine pauses for the page */
    openSlowly: (fragment) =>
      new Promise((resolve) => {
        tick = 100;
        Object.assign(globalThis, { agentpadAnswer: resolve, agentpadTurn: async () => false });
        engine?.(JSON.stringify({ type: "address", arg: fragment }));
      }),
    /** @param {string} kind */
    links: (kind) => new Set([...panes.values()].join().match(new RegExp(`(?<=href=")#${kind}=[^"]+`, "g"))),
    address: () => address,
    memory: /** @type {WebAssembly.Memory} */ (instance.exports.mem),
  };
}
