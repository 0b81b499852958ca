format: 1
extends: skilled
pressing: never
weights: {wild: 2000}
plan: {go_own_half: 1.5}
tactics:
  - {when: {down: 1, qtr: {most: 2}}, call: screen, odds: 0.5}
  - {when: {after: run, distance: {most: 30}}, guess: blitz}
  - {when: {yards_to_goal: {least: 10, most: 40}, down: 3}, do: field_goal}
  - {when: {lead: {most: -1}, clock: {most: 300}}, do: onside_kick}
  - {do: random_last_down}
  - {when: {side: defense}, do: first_match}
  - {when: {side: offense, short_by: {least: 20}, matches: {most: 3}, stuck: true}, do: big_play}
