# The tutorial: a short game on the real engine, with arranged deals.
format: 1

# The tables, the points and the length of a series are those of the rules in play. This is laid
# over them, so that no flag or fumble interrupts a step.
calm:
  clock.quarter_minutes: 15
  penalties.before_snap_odds: 0
  penalties.during_play_odds: 0
  turnovers.cpu_run_odds: 0
  kicks.kickoff.breakaway_odds: 0
  kicks.kickoff.fumble_odds: 0

# The hands that the decks below are arranged for. A test checks that they are the real ones.
hands:
  classic:
    cards.wilds: 1
    cards.penalty_cards: 1
    cards.open_slots: 7
    cards.covered_slots: 6
    cards.defense_slots: 7
    cards.max_slots: 10
    cards.longest_chain: 2
    cards.preview: 0
    cards.wilds_wait: false
    kicks.cards.slots: 0
  pro:
    cards.open_slots: 6
    cards.longest_chain: 10
    cards.preview: 3

# title, say  The coach's words. {you} and {they} are the teams, and Lesson.words has the figures.
# light       Parts of the screen to light up. What the player must press is always lit.
# do          The actions that finish the step: a button, or two cards. Without any, Next does.
# point       Whether the cards to match are marked from the start, or only on request.
# cpu, deck   The CPU's call or guess on this snap, and the cards in the order of drawing.
# rules       The rules in play from this step on: classic or pro.
# ball        Where the ball is put before the step. A run of `matches` just reaches the yellow
#             line, or is just stopped short of it. With `then_pass`, a pass of so many more scores.
steps:
  - title: Football, with cards
    say: You are the {you}. Get the ball to the end zone on the right to score a touchdown.
    light: [field]
    rules: classic
    ball: {ours: true, down: 2, matches: 3, then_pass: 4}

  - title: Four tries
    say: |-
      A series is four tries, called downs, to gain {series} and reach the yellow line.
      "{down}" means your second try, with {to_go} still to go.
    light: [scoreboard, field]

  - title: Call a play
    say: |-
      Each try is a run or a pass, and they guess which. Fool them, and you get {open_slots} cards.
      Choose Run.
    do: [run]
    cpu: pass
    deck: [KS, 7H, 5D, JC, 8S, 4H, penalty, AD, 2C, wild, 9S, 7C, KH]

  - title: Make a match
    say: |-
      A match is a red card and a black card, one rank apart.
      Pick the red 7, then the black 8.
    do: [7H 8S]
    point: true

  - title: Matches gain yards
    say: |-
      You have {gain} so far. The panel counts the matches you still need.
      The ace is low: match it with the 2.
    light: [field, strip]
    do: [AD 2C]
    point: true

  - title: Two special cards
    say: |-
      The wild matches anything. Nothing else clears the penalty card.
      Match them.
    light: [field, strip]
    do: [wild penalty]
    point: true

  - title: You reached the line
    say: No match is left. End the play to keep your yards.
    light: [field, table]
    do: [end play]

  - title: First down!
    say: |-
      That earns a new series.
      Now choose Pass. Two matches {pass_2}, but six {pass_6}.
    light: [scoreboard, field]
    do: [pass]
    cpu: pass
    deck: [3C, QH, 9D, 6S, JS, 6H, 4D, KC, 10C, 3S, 8C, JH, QS]

  - title: They read you
    say: |-
      They guessed pass. Being read costs you a card: you get {covered_slots}, not {open_slots}.
      They notice habits, so mix your calls.
    light: [strip, table]

  - title: Your turn
    say: Find three matches. Pair red with black, one rank apart.
    light: [field, strip]
    do: [QH JS, 3C 4D, 9D 10C]

  - title: Stuck? Gamble
    say: |-
      Big Play may bring one more card. If it does not, the play ends, often badly.
      Try it!
    light: [strip, table, bar]
    do: [big play]

  - title: A new card
    say: Match the queen and the jack to score.
    light: [field, strip]
    do: [JH QS]
    point: true

  - title: Touchdown!
    say: That is {touchdown}. Kick the extra point for {extra_point} more.
    light: [scoreboard, field]
    do: [extra point]

  - title: Their turn
    say: After a score, you kick the ball to the {they}.
    light: [field]
    do: [kickoff]

  - title: Now defend
    say: |-
      Later, the {they} are on their last try, heading left.
      A right guess makes them easier to stop. Guess run.
    light: [scoreboard, field]
    ball: {ours: false, down: 4, matches: 2}
    do: [run]
    cpu: run
    deck: [5S, 9H, 2D, KC, 6D, 2S, QS, 8C, 10D, 4S, 7H]

  - title: Rewind their run
    say: |-
      They start with {start}, past the yellow line. Each match takes some back.
      Find two matches.
    light: [field, strip]
    do: [5S 6D, 8C 9H]

  - title: Stopped short
    say: End the play, and the ball is yours.
    light: [field, strip]
    do: [end play]

  - title: Now for Pro
    say: |-
      That was Classic. In Pro a series is only {series}, but a match gains less, and cards make chains.
      Choose Run.
    light: [scoreboard, field]
    rules: pro
    ball: {ours: true, down: 2, matches: 5}
    do: [run]
    cpu: pass
    deck: [5H, 6S, KC, 7D, 8C, 2D, QD, JS, 10S, 4H, 6H, 8S, 4D, 10C, 2H, 6D]

  - title: Make a chain
    say: |-
      Click or drag through 5, 6, 7 and 8.
      Each link is a match, so these four cards make three. Two pairs would make only two.
    light: [field, strip]
    do: [5H 6S 7D 8C]
    point: true

  - title: Look ahead
    say: |-
      The next three cards always show on the left, so you can plan for them.
      That queen was one. Find a chain of three with it.
    light: [field, strip]
    do: [KC QD JS]

  - title: First down again
    say: Five matches made the {gain} that you needed. End the play.
    light: [field, strip, table]
    do: [end play]

  - title: You are ready
    say: |-
      Most points after four quarters wins. You will play on {difficulty}.
      Press H for a hint or C for the coach, and point at any football word for its meaning.
    light: [scoreboard, field]
