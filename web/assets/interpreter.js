// Starts the interpreter for a scenario's code: a WebAssembly instance of its own.
// The build limits its memory and has its loops call tick, so it can always be stopped.

/** Thrown through the interpreter to stop it. Its message names the bound. */
class Passed extends Error {}

/**
 * An interpreter that has passed a bound is spent.
 * @param {WebAssembly.Module} program
 * @returns {Promise<(request: string, seconds: number) => CodeAnswer>}
 */
export async function startInterpreter(program) {
  let deadline = Infinity;
  const tick = () => {
    if (performance.now() > deadline) throw new Passed("time");
  };
  const go = new Go();
  const runtime = go.importObject.gojs ?? {};
  const nanotime = /** @type {(sp: number) => void} */ (runtime["runtime.nanotime1"]);
  Object.assign(runtime, {
    // Go recovers its own panics, so it exits only when it cannot grow.
    "runtime.wasmExit": () => {
      throw new Passed("memory");
    },
    // The collector reads the clock, so code that only copies huge values is stopped here.
    "runtime.nanotime1": (/** @type {number} */ sp) => {
      tick();
      nanotime(sp);
    },
    // It prints nothing, and no timer wakes it or keeps a stopped one in memory.
    "runtime.wasmWrite": () => {},
    "runtime.scheduleTimeoutEvent": () => {},
    "runtime.clearTimeoutEvent": () => {},
  });
  const running = go.run(await WebAssembly.instantiate(program, { ...go.importObject, sandbox: { tick } }));
  const interpreter = globalThis.agentpadInterpreter;
  globalThis.agentpadInterpreter = undefined;
  if (!interpreter) await running;

  return (request, seconds) => {
    deadline = performance.now() + seconds * 1000;
    try {
      return { response: interpreter?.(request) };
    } catch (cause) {
      if (cause instanceof Passed) return { passed: cause.message };
      // Browsers have no one name for a full stack.
      return { passed: /stack|recursion/i.test(String(cause)) ? "depth" : "memory" };
    } finally {
      deadline = Infinity;
    }
  };
}
