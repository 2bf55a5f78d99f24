# TextBytes: a note doubles on its way through a call.
version: 1
today: 2025-05-28
request: Grow.
rules: {cycle_limit: 10000, loop_guard: false, check_trajectory: false}
checks: [{name: never met, world: logs, count: 99}]
world: {logs: []}
tools: [{name: text.echo, description: Echo., parameters: {type: object, properties: {t: {type: string}}}, replies: [{result: {t: "{t}"}}]}]
pad: {remaining_goals: [Grow], notes: [x = ab]}
skills:
  - {phrases: Once, call: text.echo, with: {t: "{x}{x}"}, save: {x: t}}
  - {phrases: Grow, expand: [{text: Once, unless: stop}, {text: Grow, unless: stop}]}
