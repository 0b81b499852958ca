# When the lab warns of a fault in a rule set. docs/reports.md describes each warning.
format: 1

# A measured figure must be past its threshold by this many standard errors, over this many games.
standard_errors: 3
fewest_games: 30

dominance:
  hands: 1500         # dealt and played out, to learn what each call is worth
  first_hands: 600    # tried first, since the bots have played as many already
  doubt: 1.5          # the rest are played only if those bring a choice within so many yards
  expected: 0.9       # how often the other side is taken to see the choice coming
  yards: 0.5          # by which the choice must still be the better one
  turnover_yards: 45  # what losing the ball costs: about the field position that a punt would keep

guess_share: 0.35     # the most of the CPU's gain that the guess may explain
reached: 0.001        # a table entry that a smaller share of its plays reach is out of reach
decided_early: 0.5    # the most games in which the winner may go ahead for good in the first quarter
dead_hands: 0.35      # the most deals that may have no match
skill_gap: 0.05       # the least by which skilled's win rate should exceed casual's

# What each warning says. tools/metrics/warnings.py fills in the words in braces.
sentences:
  dominant_call:
    headline: The {one} is the player's best call, even when the CPU expects it
    detail: >-
      With careful matches, no Big Play and an allowance for turnovers, the {one} averages
      {one_yards:z.1f} yards and the {other} {other_yards:z.1f}, when the CPU guesses {counter}
      {expected:.0%} of the time.
    advice: >-
      Try a lower offense.{one_key} or a higher offense.{other_key}, or put cards.covered_slots
      further below cards.open_slots.
  dominant_cpu_call:
    headline: The {one} is the CPU's best call, even when the player expects it
    detail: >-
      With careful matches, no Big Play and an allowance for turnovers, the {one} averages
      {one_yards:z.1f} yards and the {other} {other_yards:z.1f}, when the player guesses {counter}
      {expected:.0%} of the time.
    advice: Try a lower defense.right_guess.{one_key} or a higher defense.wrong_guess.{other_key}.
  dominant_guess:
    headline: Guessing {one} is best on defense, whatever the CPU is likely to call
    detail: >-
      With careful matches, no Big Play and an allowance for turnovers, guessing {one} allows
      {one_yards:z.1f} yards a play and guessing {other} {other_yards:z.1f}, when the CPU calls the
      {counter} {expected:.0%} of the time.
    advice: >-
      Try putting defense.right_guess further below defense.wrong_guess for the calls that {other}
      covers, or letting {one} cover fewer calls.
  guess_drowns_cards:
    headline: On defense, the guess drowns out the cards
    detail: >-
      Against {player}, the guess explains {share:.0%} of the variance in the CPU's gain, where the
      limit is {limit:.0%}.{overlap}
    advice: >-
      Try a steeper defense.*.*.per_match, or bring defense.wrong_guess.*.start closer to
      defense.right_guess.*.start.
  unreached_entries:
    headline: Some table entries are never reached, or hardly ever
    detail: "The first such entries, and how often {player} reached them: {entries}."
    advice: Try a shorter list or a steeper line, or deal more slots or wild cards.
  decided_early:
    headline: Games are decided early
    detail: >-
      In {share:.0%} of games the winner goes ahead for good in the first quarter, where the limit
      is {limit:.0%}; {player} wins {wins:.0%} of all games.
    advice: >-
      If one side wins nearly always, try evening the game with defense.*.*.start. If not, try a
      longer clock.quarter_minutes or easier scoring.
  dead_hands:
    headline: Many hands on {unit} are dead
    detail: "{share:.0%} of deals have no match, where the limit is {limit:.0%}."
    advice: Try more {setting}, or more cards.wilds.
  skill_matters_little:
    headline: Skill hardly changes who wins
    detail: The skilled bot wins {skilled:.1%} of games, and casual {casual:.1%}.
    advice: >-
      If both win or lose nearly always, try evening the game with defense.*.*.start. If not, try a
      larger per_match in every table.
