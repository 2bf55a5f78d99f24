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

const steps = (count) => Array(count).fill("step");
/** An address starts a run again, but leaves it the driver and the unit that the walk gave it. */
const usual = ["driver=planner", "unit:cycle"];

/** Each of `uses` is a control, written "message", "message:arg" or "message:arg=value". */
export const places = [
  // This loads every built-in scenario and probe for good. It comes first, so that no later growth is that.
  { name: "an evaluation", address: "evaluate", uses: ["evaluation-start"], sign: "evaluation-save", seconds: 300 },
  { name: "the home page", address: "course", sign: "demo-go" },
  { name: "the gallery", address: "scenario=dinner", uses: ["gallery"], sign: "scenario" },
  { name: "a conversation", address: "scenario=assistant", uses: [...usual, "say-input="], sign: "suggest" },
  {
    name: "an approval",
    address: "scenario=refund",
    uses: [...usual, "rules", "field:approve=shop", "submit", ...steps(2)],
    sign: "approve",
  },
  { name: "the prompt", address: "scenario=flights", uses: ["prompt"], sign: "prompt-save" },
  { name: "a sub-agent", address: "scenario=delegation", uses: [...usual, ...steps(2)], sign: "step-out" },
  { name: "retrieval", address: "scenario=handbook", uses: [...usual, ...steps(3)], sign: "context" },
  {
    name: "memory",
    address: "scenario=returning_user",
    uses: [...usual, ...steps(4), "tab:Memory"],
    sign: "edit-memory",
  },
  { name: "a cut context", address: "scenario=long_inbox", uses: [...usual, ...steps(8)], sign: "summary" },
  { name: "your code", address: "scenario=vet", uses: ["driver=code"], sign: "agent-help" },
  { name: "coding", address: "scenario=bugfix", uses: [...usual, ...steps(4)], sign: "context" },
  { name: "an imported run, with marks", address: "play", file: JSON.stringify(transcript), sign: "secrets" },
  { name: "a tour", address: "tour=lost_reply", sign: "tour-go" },
  { name: "Recent", address: "play", uses: ["recent"], sign: "recent-open" },
  { name: "an exercise", address: "lesson=one-run&exercise=2", sign: "lesson-trial" },
  { name: "teaching", address: "teach", sign: "teach-lesson" },
  { name: "a class", address: "teach", uses: ["teach-lesson:add"], follows: "#class-link", sign: "class-leave" },
  { name: "the editor", address: "edit=", sign: "draft-settings" },
  { name: "probes", address: "probe=which-email", sign: "probe-by" },
  { name: "an evaluation's variants", address: "evaluate", uses: ["variant-add"], sign: "variant-remove" },
];
