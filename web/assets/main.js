// The bridge between the page and the Go engine. It holds no product logic.

import { perform, storedPrefs } from "./effects.js";
import { startEngine } from "./engine.js";
import { listen } from "./events.js";
import { guardOpening, showFailure } from "./failure.js";
import { render } from "./render.js";

/** @param {(message: string) => string} engine */
function connect(engine) {
  /** @type {Message[]} */
  const queue = [];
  let busy = false;

  // A render can move the focus, and so send messages of its own. They wait their turn.
  /** @type {Send} */
  const send = (message) => {
    queue.push(message);
    if (busy) return true;
    busy = true;
    try {
      const handled = deliver();
      while (queue.length > 0) deliver();
      return handled;
    } finally {
      busy = false;
    }
  };

  // Go catches its own panics. After anything worse, such as a full stack, the engine cannot be trusted.
  let alive = true;
  /** @param {string} message */
  const ask = (message) => {
    try {
      if (alive) return JSON.parse(engine(message));
    } catch (cause) {
      alive = false;
      showFailure(cause);
    }
    return { ignored: true };
  };

  const deliver = () => {
    /** @type {Output} */
    const output = ask(JSON.stringify(queue.shift()));
    for (const pane of output.panes ?? []) render(pane.id, pane.html);
    for (const effect of output.effects ?? []) perform(effect, send);
    return !output.ignored;
  };

  listen(send);
  const opened = guardOpening(() => {
    send({ type: "start", arg: location.hash, value: storedPrefs() });
    send({ type: "page", value: location.origin + location.pathname });
  });
  alive &&= opened;
  if (alive) document.documentElement.dataset.ready = "";
}

// The home page needs no engine. Any other address does, even one that is chosen meanwhile.
const wait = () => document.documentElement.toggleAttribute("data-waiting", location.hash.length > 1);
const loading = new AbortController();
addEventListener("hashchange", wait, { signal: loading.signal });
wait();

startEngine(showFailure)
  .finally(() => loading.abort())
  .then(connect)
  .catch(showFailure);
