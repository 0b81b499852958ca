# When the lab warns of a fault in a rule set. docs/reports.md describes each warning.
format: 1

# A measured figure must be past its threshold by this many standard errors, over this many games.
standard_errors: 3
fewest_games: 30

dominance:
  hands: 1500         # dealt and played out, to learn what each call is worth
  expected: 0.9       # how often the other side is taken to see the choice coming
  yards: 0.5          # by which the choice must still be the better one
  turnover_yards: 45  # what losing the ball costs: about the field position that a punt would keep

guess_share: 0.35     # the most of the CPU's gain that the guess may explain
reached: 0.001        # a table entry that a smaller share of its plays reach is out of reach
decided_early: 0.5    # the most games in which the winner may go ahead for good in the first quarter
dead_hands: 0.35      # the most deals that may have no match
skill_gap: 0.05       # the least by which skilled's win rate should exceed casual's
