"""The manual's example rule files, and one file that uses every kind of mechanic."""

from pathlib import Path

EXAMPLES = Path(__file__).parents[2] / "docs" / "examples"
EVERYTHING = """\
extends: classic
downs: 3
field_length: 110
overtime: {format: both_possess}
points: {rouge: 1}
cards:
  match: {colours: opposite, ranks: [1], wrap: true}
  deck: {remove: [KS, KH], add: [7H, 7H]}
calls:
  screen: {kind: pass}
guesses:
  blitz: {covers: [run, screen]}
offense:
  screen: {start: -2, per_match: 5}
defense:
  right_guess: {screen: {start: 12, per_match: -3}}
  wrong_guess: {screen: {start: 30, per_match: -4}}
perks:
  power_back:
    when: {at: whistle, side: offense, call: run}
    then: {yards: 3}
start: {qtr: 4, clock: 120, score: [17, 21], offense: player, yards_to_goal: 75}
"""
