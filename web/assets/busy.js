// Shows that the engine is in the middle of long work, with a way to stop it. wasm/browser/turn.go has the other side.

const bar = document.getElementById("busy");
let stopPressed = false;

/**
 * Lets the browser draw and take input, and then says whether Stop has been pressed.
 * @param {string} progress
 * @returns {Promise<boolean>}
 */
function agentpadTurn(progress) {
  if (bar?.hidden) {
    stopPressed = false;
    // Nothing outside an open dialog can be pressed.
    (document.querySelector("dialog[open]") ?? document.body).append(bar);
    bar.hidden = false;
  }
  document.getElementById("busy-progress")?.replaceChildren(progress);
  // A timer would be slowed down in a tab that is out of sight.
  const { port1, port2 } = new MessageChannel();
  port2.postMessage("");
  return new Promise((resolve) => {
    port1.onmessage = () => {
      port1.close();
      resolve(stopPressed);
    };
  });
}

export function hideBusy() {
  if (!bar || bar.hidden) return;
  bar.hidden = true;
  document.body.append(bar);
}

/** @param {Event} event */
function stop(event) {
  stopPressed = true;
  event.preventDefault();
  event.stopPropagation();
}

Object.assign(globalThis, { agentpadTurn });
document.getElementById("busy-stop")?.addEventListener("click", stop);
// The focus stays where it is, since to leave a line of the pad would commit it.
bar?.addEventListener("mousedown", (event) => event.preventDefault());
addEventListener("keydown", (event) => event.key === "Escape" && bar?.hidden === false && stop(event), true);
