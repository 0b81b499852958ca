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

same_gain: 0.02       # the share of a first down that the right guess must save on some call
reached: 0.001        # a table entry that a smaller share of its plays reach is out of reach
trick: 0.05           # the most win rate that an audit's simple change to a bot may add

# Where each warning's figure must stay. The tuner aims `room` inside a limit that it has met.
limits:
  guess_drowns_cards: [{figure: guess_share, at_most: 0.35, room: 0.02}]
  # The games in which the winner goes ahead for good in the first quarter.
  decided_early: [{figure: decided_early, at_most: 0.5, room: 0.02}]
  # The deals that have no match.
  dead_hands: [{figure: dead_hands, at_most: 0.35, room: 0.02}]
  skill_matters_little: [{figure: win_rate, minus: casual, at_least: 0.05, room: 0.02}]
  idle_matches: [{figure: idle_share, at_most: 0.12, room: 0.01}]
  no_punts: [{figure: cpu_punt_share, at_least: 0.02, room: 0.01}]
  no_stops:
    - {figure: cpu_stop_rate, at_least: 0.1, room: 0.02}
    - {figure: player_stop_rate, at_least: 0.1, room: 0.02}
  # The win rate that a choice would be worth in an even game.
  calls_matter_little: [{figure: standing, minus: random-calls, at_least: 0.04, room: 0.01}]
  guesses_matter_little: [{figure: standing, minus: random-guesses, at_least: 0.04, room: 0.01}]
  cards_matter_little: [{figure: standing, minus: first-match, at_least: 0.04, room: 0.01}]
  # `dominance.yards` and `reached`, as the tuner watches them.
  dominant_call: [{figure: dominant_call, at_most: 0.5, room: 0.3}]
  dominant_cpu_call: [{figure: dominant_cpu_call, at_most: 0.5, room: 0.3}]
  dominant_guess: [{figure: dominant_guess, at_most: 0.5, room: 0.3}]
  unreached_entries: [{figure: rarest_turn, at_least: 3, room: 0.2}]

# Each fault as the tuner names it, when an answer would bring its warning.
faults:
  dominant_call: a call that is always best
  dominant_cpu_call: a call that is always best for the CPU
  dominant_guess: a guess that is always best
  guess_drowns_cards: a guess that drowns out the cards
  unreached_entries: table entries that are never reached
  decided_early: games that are decided early
  dead_hands: many dead hands
  skill_matters_little: little reward for skill
  idle_matches: matches that do not move the ball
  no_punts: a CPU that hardly ever punts
  no_stops: an offense that is hardly ever stopped
  calls_matter_little: a call that hardly matters
  guesses_matter_little: a guess that hardly matters
  cards_matter_little: a choice of cards that hardly matters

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
  idle_matches:
    headline: Many matches do not move the ball
    detail: >-
      {value:.0%} of {player}'s matches and chains leave the gain as it was, where the limit is
      {limit:.0%}.
    advice: Try tables with fewer equal entries in a row, above all at no yards.
  no_punts:
    headline: The CPU hardly ever punts
    detail: >-
      Against {player}, {value:.1%} of its drives end in a punt, where the least is {limit:.0%}.
    advice: Try lower tables under defense, a longer first_down, or a lower coach.plan.go_own_half.
  no_stops:
    headline: The {whose}'s offense is hardly ever stopped
    detail: >-
      When {player} plays, {value:.1%} of the {whose}'s drives end with no score, where the least is
      {limit:.0%}.
    advice: Try lower tables for that offense, a longer first_down, or a longer field.
  calls_matter_little:
    headline: The call hardly matters
    detail: &worth >-
      In an even game, {player} would lose only {value:z.1%} of games more by making this choice
      without thought, where the least is {limit:.0%}.
    advice: >-
      Try putting cards.covered_slots further below cards.open_slots, or tables under offense that
      differ more, so that each call has its moment.
  guesses_matter_little:
    headline: &guess The guess hardly matters
    detail: *worth
    advice: &apart Try putting defense.right_guess further below defense.wrong_guess.
  # The same fault, where it is plain from the rules alone.
  same_guess_tables:
    id: guesses_matter_little
    headline: *guess
    detail: Whatever the CPU calls, the guess changes its average gain by at most {yards:.1f} yards.
    advice: *apart
  cards_matter_little:
    headline: The choice of cards hardly matters
    detail: *worth
    advice: Try more slots or wilds, or chains with a preview.
  simple_trick:
    headline: A simple trick beats good play
    detail: >-
      {player} wins {gain:.1%} of games more if it {trick}, where the limit is {limit:.0%}.
    advice: Make that choice cost more or pay less, and audit the rules again.
