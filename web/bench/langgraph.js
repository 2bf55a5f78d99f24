// The peer of internal/build/bench/cycle: one node that appends a 300-byte result, with every checkpoint kept.

import { Annotation, END, MemorySaver, START, StateGraph } from "@langchain/langgraph";

async function run(cycles) {
  const began = [];
  const saver = new MemorySaver();
  const state = Annotation.Root({
    results: Annotation({ reducer: (all, more) => all.concat(more), default: () => [] }),
  });
  const graph = new StateGraph(state)
    .addNode("cycle", ({ results }) => {
      began.push(performance.now());
      return { results: [String(results.length).padStart(300, "0")] };
    })
    .addEdge(START, "cycle")
    .addConditionalEdges("cycle", ({ results }) => (results.length < cycles ? "cycle" : END))
    .compile({ checkpointer: saver });
  const config = { configurable: { thread_id: "run" }, recursionLimit: cycles + 10 };
  await graph.invoke({ results: [] }, config);
  began.push(performance.now());
  return { graph, config, upTo: (mark) => (began[mark] - began[mark - 100]) / 100 };
}

function memory() {
  // Buffers are given back only after a second collection.
  globalThis.gc();
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

await run(300); // warms the compiler
const before = memory();
const { graph, config, upTo } = await run(1000);
const bytes = memory() - before;
const listing = performance.now();
let checkpoints = 0;
for await (const _ of graph.getStateHistory(config)) checkpoints++;
if (checkpoints < 1000) throw new Error(`Only ${checkpoints} checkpoints were kept.`);
console.log(JSON.stringify({ 100: upTo(100), 1000: upTo(1000), bytes, list: performance.now() - listing }));
