import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { visit } from "./suite.js";

const { outputFiles } = buildSync({
  stdin: {
    contents: 'import * as a from "./render.js"; import * as b from "./patch.js"; globalThis.drawing = { ...a, ...b };',
    resolveDir: fileURLToPath(new URL("../assets", import.meta.url)),
  },
  bundle: true,
  write: false,
});

/** Runs in the page. It draws random markup, then a small change to it, and lists what went wrong. */
function changeAtRandom(rounds) {
  let seed = 1;
  const below = (n) => {
    seed = (seed * 48271) % 2147483647;
    return seed % n;
  };
  const any = (list) => list[below(list.length)];
  const all = (root, selector = "*") => [...root.querySelectorAll(selector)];
  let ids = 0;
  function add(root) {
    const made = document.createElement(any(["div", "div", "section", "details", "input", "textarea", "button"]));
    if (below(2) || made.matches("input, textarea, button")) made.id = `e${ids++}`;
    place(root, below(5) ? made : document.createTextNode("text"));
  }
  function place(root, node) {
    const parent = any([root, ...all(root, "div, section, details").filter((e) => !node.contains(e))]);
    parent.insertBefore(node, any([...parent.childNodes, null].filter((sibling) => sibling !== node)));
  }
  const changes = [
    add,
    (root) => any(all(root))?.remove(),
    (root) => place(root, any(all(root)) ?? document.createElement("div")),
    (root) => any(all(root))?.toggleAttribute("data-on"),
    (root) => any(all(root, "input"))?.setAttribute("value", below(9)),
    (root) => any(all(root, "textarea, button"))?.replaceChildren(`${below(9)}`),
  ];

  const pane = document.body.appendChild(Object.assign(document.createElement("div"), { id: "tried" }));
  const problems = [];
  let patched = 0;
  for (let round = 0; round < rounds; round++) {
    const wanted = document.createElement("div");
    for (let i = 0; i < 14; i++) add(wanted);
    const before = wanted.innerHTML;
    for (let i = below(3); i >= 0; i--) any(changes)(wanted);
    const html = wanted.innerHTML;
    const content = () => Object.assign(document.createElement("template"), { innerHTML: html }).content;
    pane.innerHTML = before;
    for (const field of all(pane, "input, textarea")) if (below(2)) field.value = "typed";
    for (const details of all(pane, "details")) details.open = true;
    const focused = any(all(pane, "input, textarea"));
    focused?.focus();
    const kept = all(pane, "[id]").filter(({ id }) => wanted.querySelector(`#${id}`));
    const direct = drawing.patch(pane, content());
    if (direct) patched++;
    else drawing.render({ id: pane.id, html });

    const expect = (holds, what) => holds || problems.push(`${what}: ${before} to ${html} gave ${pane.innerHTML}`);
    // A morph may make an element anew, if it has moved.
    for (const element of direct ? kept : []) {
      expect(pane.contains(element), "an element was made anew");
      expect(element.open !== false, "details were closed");
    }
    // What is moved into closed details cannot have the focus.
    if (kept.includes(focused) && focused.checkVisibility()) expect(document.activeElement === focused, "focus lost");
    for (const { id, value } of all(content(), "input, textarea")) {
      expect(pane.querySelector(`#${id}`).value === value, "a field has the wrong value");
    }
    const markup = (root) => {
      const copy = root.cloneNode(true);
      for (const details of all(copy, "details")) details.open = false;
      // The focused field's own markup is left alone, for the sake of its caret.
      if (focused) copy.querySelector(`#${focused.id}`)?.replaceWith("focused");
      return Object.assign(document.createElement("div"), { innerHTML: copy.innerHTML });
    };
    expect(markup(pane).isEqualNode(markup(wanted)), "the markup differs");
  }
  return { problems: problems.slice(0, 3), patched };
}

visit("any change to a pane gives its markup, and keeps its elements and the focus", "flights", async ({ page }) => {
  await page.evaluate(outputFiles[0].text);
  const { problems, patched } = await page.evaluate(changeAtRandom, 300);
  assert.deepEqual(problems, []);
  assert.ok(patched > 50 && patched < 250, `both ways are tried: ${patched} of 300 needed no morph`);
});
