# pro, under the Canadian Football League's rules of 2025. docs/rules.md lists where it departs.
format: 1
extends: pro
description: Canadian football. Three downs, a 110-yard field, and a point for a rouge

downs: 3
field_length: 110
end_zone: 20

clock: {warning_seconds: 180, hurry_window_seconds: 180, timeouts: 1}

overtime: {format: alternating, periods: 2, timeouts: 0, spot: 35, two_point_from: 1}

kicks:
  kickoff_from: 30
  rouge_spot: 40
  extra_point_odds: 0.93
  kickoff: {touchback: 25}
  punt:
    distance: {least: 37, most: 55}
    fair_catch_odds: 0
    touchback: 30
  field_goal: {snap_yards: 7, post_yards: 0, rouge_odds: 0.5}

two_point: {spot: 3}
points: {rouge: 1}
