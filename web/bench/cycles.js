import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { built, figuresFrom, mb, ms } from "./figures.js";

/** A cycle and its history, under Node. */
export function* cycles() {
  const runner = join(String(execFileSync("go", ["env", "GOROOT"])).trim(), "lib", "wasm", "wasm_exec_node.js");
  const { bare, planned, history } = figuresFrom(process.execPath, runner, built("cycle.wasm"));
  const peer = figuresFrom(process.execPath, "--expose-gc", fileURLToPath(new URL("langgraph.js", import.meta.url)));
  const each = (costs) => [100, 1000, 10000].flatMap((mark) => (mark in costs ? ms(costs[mark]) : [])).join(", ");
  yield {
    work: "One cycle with history kept, at cycle 100, 1,000 and 10,000",
    ours: each(bare),
    peer: `LangGraph: ${each(peer)}, not run`,
    target: "a thirtieth at 1,000, and flat",
    met: bare[1000] <= peer[1000] / 30 && bare[10000] <= 2 * bare[100],
  };
  yield { work: "The same with the planner and a mock tool", ours: each(planned) };
  yield {
    work: "Memory for 1,000 cycles",
    ours: mb(history.bytes),
    peer: `LangGraph: ${mb(peer.bytes)}`,
    target: "a thirtieth",
    met: history.bytes <= peer.bytes / 30,
  };
  yield {
    work: "Jump to any of them; branch there and run a cycle",
    ours: `${ms(history.jump)}; ${ms(history.branch)}`,
    peer: `LangGraph: ${ms(peer.list)} to list them`,
    target: "16 ms",
    met: Math.max(history.jump, history.branch) <= 16,
  };
}
