# TextBytes: a value doubles in working memory.
version: 1
today: 2025-05-28
request: Grow.
rules: {cycle_limit: 10000, loop_guard: false, check_trajectory: false}
checks: [{name: never met, world: logs, count: 99}]
world: {logs: []}
memory: {x: ab}
goals: [Grow]
skills:
  - {phrases: Once, call: memory.store_item, with: {key: x, value: "{memory.x}{memory.x}"}}
  - {phrases: Grow, expand: [{text: Once, unless: stop}, {text: Grow, unless: stop}]}
