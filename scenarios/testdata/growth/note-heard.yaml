# TextBytes: a note doubles with each answer of the scripted user.
version: 1
today: 2025-05-28
request: Grow.
rules: {cycle_limit: 10000, loop_guard: false, check_trajectory: false}
checks: [{name: never met, world: logs, count: 99}]
world: {logs: []}
pad: {remaining_goals: [Wonder], notes: [x = ab]}
skills: [{phrases: Wonder, ask: "More?", note: never}]
hears: [{phrases: more, set: {x: "{x}{x}"}}]
user: [{say: more, keywords: more}, {say: more please, keywords: more}]
