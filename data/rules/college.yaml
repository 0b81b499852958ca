# pro, under the NCAA's rules of 2025. docs/rules.md lists where it departs.
format: 1
extends: pro
description: College football. Shakier kickers, and overtime in turns from the 25

overtime:
  {format: alternating, periods: 40, timeouts: 1, spot: 25, two_point_from: 2, tries_from: 3}

kicks:
  extra_point_odds: 0.98
  kickoff: {touchback: 25}
  field_goal:
    snap_yards: 7
    odds:
      - {yards: 20, odds: 0.96}
      - {yards: 30, odds: 0.87}
      - {yards: 40, odds: 0.73}
      - {yards: 50, odds: 0.55}
      - {yards: 60, odds: 0.15}

two_point: {spot: 3}
