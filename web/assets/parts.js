// The engine comes in two parts. The first has what a first visit begins with, and the rest follows at once.
// If Go calls a function that has yet to arrive, it stops until then. internal/build/shrink/parts.go has the other side.

/**
 * Instantiates the first part, and starts on the rest.
 * @param {Response | Promise<Response>} first
 * @param {Go} go
 * @param {() => Promise<WebAssembly.Module>} compileRest
 * @param {(carriedOn: Promise<void>) => void} onStop called when Go stops for the rest
 */
export async function instantiateParts(first, go, compileRest, onStop) {
  // Nothing may enter Go while it is stopped. The engine has no timers, and the runtime's can wait for a message.
  Object.assign(go.importObject.gojs ?? {}, {
    "runtime.scheduleTimeoutEvent": () => {},
    "runtime.clearTimeoutEvent": () => {},
  });
  const wanted = () => onStop(whole.then(() => carryOn()));
  const { instance } = await WebAssembly.instantiateStreaming(first, { ...go.importObject, rest: { wanted } });
  const { table, carryOn } = /** @type {{ table: WebAssembly.Table, carryOn: () => void }} */ (instance.exports);
  const slots = new Proxy({}, { get: (_, slot) => table.get(Number(slot)) });
  const whole = compileRest().then((rest) => WebAssembly.instantiate(rest, { first: instance.exports, slots }));
  return { instance, settled: Promise.allSettled([whole]) };
}
