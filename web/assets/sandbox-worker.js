// Runs one call of code that is too slow for the page's own thread. sandbox.js starts and ends this worker.

import "go-wasm-exec";
import { startInterpreter } from "./interpreter.js";

addEventListener("message", ({ data }) =>
  startInterpreter(data.program).then((ask) => postMessage(ask(data.request, data.seconds)), reportError),
);
