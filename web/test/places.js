// Where the walk goes, so that it meets every part of the page. `sign` is a message that only that part has a control for.

const transcript = [
  { role: "user", content: "Tidy the parser, and mail ana@kilnworks.io" },
  ...[1, 2, 3, 4].flatMap((n) => [
    {
      role: "assistant",
      tool_calls: [{ id: `c${n}`, function: { name: "read", arguments: '{"path": "parser.go"}' } }],
    },
    { role: "tool", tool_call_id: `c${n}`, content: n > 2 ? "Error: no such file" : "package parser" },
  ]),
  { role: "assistant", content: "It is tidy." },
];

const steps = (count) => (ui) => ui.press("Step", count);

export const places = [
  { name: "the home page", address: "course", sign: "demo-go" },
  {
    name: "the gallery",
    address: "scenario=dinner",
    prepare: (ui) => ui.button(/^Scenario/).click(),
    sign: "scenario",
  },
  { name: "a conversation", address: "scenario=assistant", sign: "suggest" },
  {
    name: "an approval",
    address: "scenario=refund",
    async prepare(ui) {
      await ui.press(/^Rules/);
      await ui.dialog.getByLabel("Approve").fill("shop");
      await ui.press("Save");
      await ui.press("Step", 2);
    },
    sign: "approve",
  },
  {
    name: "the prompt",
    address: "scenario=flights",
    prepare: (ui) => ui.press(/^Edit the prompt/),
    sign: "prompt-save",
  },
  { name: "a sub-agent", address: "scenario=delegation", prepare: steps(2), sign: "step-out" },
  { name: "retrieval", address: "scenario=handbook", prepare: steps(3), sign: "step" },
  { name: "memory", address: "scenario=returning_user", prepare: steps(4), sign: "step" },
  { name: "a cut context", address: "scenario=long_inbox", prepare: steps(8), sign: "summary" },
  { name: "your code", address: "scenario=vet", prepare: (ui) => ui.choose("Driver", "code"), sign: "agent-help" },
  { name: "coding", address: "scenario=bugfix", prepare: steps(4), sign: "step" },
  { name: "an imported run, with marks", address: "play", file: JSON.stringify(transcript), sign: "secrets" },
  { name: "a tour", address: "tour=lost_reply", sign: "tour-go" },
  { name: "Recent", address: "play", prepare: (ui) => ui.press("Recent"), sign: "recent-open" },
  { name: "an exercise", address: "lesson=one-run&exercise=2", sign: "lesson-trial" },
  { name: "teaching", address: "teach", sign: "teach-lesson" },
  {
    name: "a class",
    address: "teach",
    async prepare({ page }) {
      await page.getByRole("checkbox").first().check();
      const link = await page.locator("#class-link").inputValue();
      await page.evaluate((hash) => location.assign(hash), new URL(link).hash);
    },
    sign: "class-leave",
  },
  { name: "the editor", address: "edit=", sign: "draft-settings" },
  { name: "probes", address: "probe=which-email", sign: "probe-by" },
  {
    name: "an evaluation's variants",
    address: "evaluate",
    prepare: (ui) => ui.press("Add a variant"),
    sign: "variant-remove",
  },
];
