// The sandbox for a scenario's code, fetched on first use. A call runs on the page's thread, which is quickest.
// One that takes long there starts again in a worker, while the page shows that it is busy.

import { startInterpreter } from "./interpreter.js";
import { keepAsset } from "./offline.js";
import { fetchProgram } from "./program.js";

/** How long the download may take, in milliseconds. */
const patience = 60_000;
/** How long a call may hold the page's thread. */
const secondsHere = 1;

/** @type {WebAssembly.Module | undefined} */
let program;
/** @type {Awaited<ReturnType<typeof startInterpreter>> | undefined} */
let interpreter;

/** What wasm/browser calls. */
export const sandbox = {
  running: () => interpreter !== undefined,

  async start() {
    program ??= await download();
    interpreter = await startInterpreter(program);
  },

  /** @param {string} request */
  ask(request, seconds = secondsHere) {
    const answer = interpreter?.(request, seconds);
    if (answer?.passed) interpreter = undefined;
    return answer;
  },

  /** @param {string} request */
  askWorker(request) {
    const worker = new Worker(SANDBOX_WORKER);
    const answer = new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = worker.onmessageerror = reject;
    });
    worker.postMessage({ program, request, seconds: SANDBOX_SECONDS });
    return {
      /** Gives the answer, or after a moment nothing. */
      wait: () => Promise.race([answer, new Promise((resolve) => setTimeout(resolve, 100))]),
      end: () => worker.terminate(),
    };
  },
};

async function download() {
  const notice = document.getElementById("fetching");
  notice?.removeAttribute("hidden");
  try {
    const response = await fetchProgram(SANDBOX_PROGRAM, { signal: AbortSignal.timeout(patience) });
    const compiled = await WebAssembly.compileStreaming(response);
    keepAsset(SANDBOX_PROGRAM);
    keepAsset(SANDBOX_WORKER);
    return compiled;
  } finally {
    notice?.setAttribute("hidden", "");
  }
}
