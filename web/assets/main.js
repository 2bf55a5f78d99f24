// The bridge between the page and the Go engine. It holds no product logic.

import { hideBusy } from "./busy.js";
import { leadTheEye, noticeLearner, standIn } from "./demo.js";
import { perform, storedPrefs } from "./effects.js";
import { startEngine } from "./engine.js";
import { guardTyping, listen } from "./events.js";
import { guardOpening, showFailure } from "./failure.js";
import { parseAhead, render } from "./render.js";
import { connectStore, openStore, tellEarlyNews } from "./store.js";

/** @param {{ engine: Engine, whole: Promise<unknown> }} started */
function connect({ engine, whole }) {
  /** @type {Message[][]} */
  const queue = [];
  let busy = false;
  /**
   * Set while the engine waits for a download, or pauses in long work. Other messages wait with it.
   * @type {Promise<void> | undefined}
   */
  let waiting;

  // A render can move the focus, and so send messages of its own. They wait their turn.
  // Messages that are sent together are drawn once, as the last of them leaves the page.
  /** @param {Message[]} messages */
  const send = (...messages) => {
    // A key that is held back could no longer be typed, so it is left to the browser.
    if (waiting && messages[0]?.type === "key") return false;
    queue.push(messages);
    return busy || waiting !== undefined || drain(() => deliver(queue.shift() ?? []));
  };

  /** @param {() => boolean} first */
  const drain = (first) => {
    busy = true;
    try {
      const handled = first();
      while (queue.length > 0 && !waiting) deliver(queue.shift() ?? []);
      return handled;
    } finally {
      busy = false;
    }
  };

  // Go catches its own panics. After anything worse, such as a full stack, the engine cannot be trusted.
  let alive = true;
  /** @param {Message} message */
  const ask = (message) => {
    try {
      if (alive) return engine(JSON.stringify(message));
    } catch (cause) {
      alive = false;
      showFailure(cause);
    }
    return '{"ignored": true}';
  };

  /**
   * @param {Message[]} messages
   * @param {Output[]} outputs the answers to those that were sent with them
   */
  const deliver = (messages, outputs = []) => {
    for (const [i, message] of messages.entries()) {
      const answer = ask(message);
      if (typeof answer !== "string") {
        waiting = answer.then((late) => {
          waiting = undefined;
          hideBusy();
          drain(() => deliver(messages.slice(i + 1), [...outputs, JSON.parse(late)]));
        });
        return true;
      }
      outputs.push(JSON.parse(answer));
    }
    const panes = new Map(outputs.flatMap((output) => output.panes ?? []).map((pane) => [pane.id, pane]));
    for (const pane of panes.values()) render(pane);
    for (const pane of outputs.flatMap((output) => output.ahead ?? [])) parseAhead(pane);
    for (const effect of outputs.flatMap((output) => output.effects ?? [])) perform(effect, send);
    return outputs.some((output) => !output.ignored);
  };

  listen(send);
  guardTyping(() => waiting);
  connectStore(send);
  handOver(async (meanwhile) => {
    const opened = await guardOpening(async () => {
      send({ type: "start", arg: location.hash, value: storedPrefs() }, ...meanwhile);
      send({ type: "page", value: location.origin + location.pathname });
      if (hasRelay) send({ type: "class-model-offered" });
      tellEarlyNews();
      while (waiting) await waiting;
    });
    alive &&= opened;
    if (alive) document.documentElement.dataset.ready = "";
    whole.then(() => setTimeout(() => send({ type: "prepare" }), 100));
  });
}

// A server that shares a model with a class says so in a brief cookie, which spares every other host the question.
let hasRelay = false;
try {
  hasRelay = document.cookie.includes("agentpad_relay=");
} catch {
  // Cookies are blocked.
}

// The home page needs no engine. Any other address does, even one that is chosen meanwhile.
const wait = () => document.documentElement.toggleAttribute("data-waiting", location.hash.length > 1);
const loading = new AbortController();
addEventListener("hashchange", wait, { signal: loading.signal });
wait();
noticeLearner();
const storeOpened = openStore().then(noticeLearner);
leadTheEye();
const handOver = standIn();

// The engine applies these too. Applied now, they do not redraw the home page under its reader.
try {
  const { theme = "", projector } = JSON.parse(storedPrefs());
  Object.assign(document.documentElement.dataset, { theme, projector: projector ? "on" : "" });
} catch {
  // None are stored.
}

startEngine(showFailure)
  .then((started) => storeOpened.then(() => started))
  .finally(() => loading.abort())
  .then(connect)
  .catch(showFailure);
