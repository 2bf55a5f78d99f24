# TextBytes: a starting history doubles a text while the file loads.
version: 1
today: 2025-05-28
request: Grow.
rules: {cycle_limit: 10000, loop_guard: false, check_trajectory: false}
checks: [{name: never met, world: logs, count: 99}]
world: {logs: [{id: a, text: ab}]}
tools:
  - {name: log.grow, description: Grow., update: logs, where: {id: a}, set: {text: "{record.text}{record.text}"}}
history: [&h {call: log.grow}, *h, *h, *h, *h, *h, *h, *h, *h, *h, *h, *h, *h, *h, *h, *h, *h, *h, *h, *h, *h, *h, *h, *h, *h, *h, *h, *h, *h, *h, *h, *h, *h, *h, *h, *h, *h, *h, *h, *h]
goals: [Tell the user "done"]
