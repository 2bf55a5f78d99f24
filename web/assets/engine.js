import "go-wasm-exec";
import { Failure } from "./failure.js";
import { keepOffline } from "./offline.js";
import { instantiateParts } from "./parts.js";
import { fetchProgram } from "./program.js";
import { sandbox } from "./sandbox.js";

/**
 * Downloads and starts the Go program. It fails with a Failure, as does the function that it gives.
 * With that comes a promise of its second part.
 * @param {(cause: unknown) => void} onExit called if the program ever stops
 */
export async function startEngine(onExit) {
  if (typeof WebAssembly !== "object") throw new Failure("unsupported", "This browser has no WebAssembly.");
  const go = new Go();
  const exit = watchForExit();
  let stopped = Promise.resolve();
  const address = document.getElementById("engine")?.getAttribute("href") ?? "";
  const { instance, settled } = await instantiateParts(fetchProgram(address), go, compileRest, (carriedOn) => {
    const notice = document.getElementById("arriving");
    const slow = setTimeout(() => notice?.removeAttribute("hidden"), 300);
    stopped = carriedOn
      .then(() => void (go.exited && onExit(exit())), onExit)
      .finally(() => {
        clearTimeout(slow);
        notice?.setAttribute("hidden", "");
      });
  }).catch((cause) => {
    // The cache may hold a bad copy, which a reload would meet again.
    if (!isOutOfMemory(cause))
      fetch(address, { cache: "reload" })
        .then((again) => again.blob())
        .catch(() => {});
    notLoaded(cause);
  });
  // Only then, so that nothing is downloaded twice at once.
  settled.then(keepOffline);

  Object.assign(globalThis, { agentpadSandbox: sandbox });
  const running = go.run(instance);
  await stopped;
  const engine = globalThis.agentpadEngine;
  if (!engine) throw await running.then(exit, exit);
  running.then(exit, exit).then(onExit);
  const ask = (/** @type {string} */ message) => {
    /** @type {string | undefined} */
    let answer;
    globalThis.agentpadAnswer = (response) => {
      answer = response;
    };
    engine(message);
    if (go.exited) throw exit();
    return answer ?? lateAnswer();
  };
  return { engine: ask, whole: settled };
}

/** @returns {Promise<string>} */
const lateAnswer = () =>
  new Promise((resolve) => {
    globalThis.agentpadAnswer = resolve;
  });

/**
 * @param {unknown} cause
 * @returns {never}
 */
function notLoaded(cause) {
  throw new Failure(isOutOfMemory(cause) ? "memory" : "not-loaded", String(cause));
}

const isOutOfMemory = (/** @type {unknown} */ cause) => /out of memory/i.test(String(cause));

/** It is tried until it comes, since there may be work in the page by now. A later try passes over a bad copy in the cache. */
async function compileRest() {
  for (let tries = 0; ; tries++) {
    try {
      return await WebAssembly.compileStreaming(
        await fetchProgram(ENGINE_REST, { cache: tries ? "reload" : "default" }),
      );
    } catch (cause) {
      if (isOutOfMemory(cause)) notLoaded(cause);
      document.getElementById("arriving-fault")?.replaceChildren(`The last try failed: ${cause}`);
      await new Promise((resolve) => setTimeout(resolve, Math.min(1000 * 1.5 ** tries, 20_000)));
    }
  }
}

/** Go says why it exits only in what it prints. This gives a function that reads the reason from there. */
function watchForExit() {
  let printed = "";
  const write = fs.writeSync;
  fs.writeSync = (file, bytes) => {
    if (printed.length < 10_000) printed += new TextDecoder().decode(bytes);
    return write(file, bytes);
  };
  return (/** @type {unknown} */ cause = "The engine exited.") => {
    const reason = printed.match(/^(fatal error|panic): .*/m)?.[0] ?? String(cause);
    return new Failure(/out of memory|cannot allocate memory/.test(printed) ? "memory" : "stopped", reason);
  };
}
