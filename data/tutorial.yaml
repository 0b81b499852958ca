# The tutorial: a short game on the real engine, with arranged deals.
format: 1

# Laid over classic. Every number that the steps rely on is fixed here, so retuning cannot reach it.
rules:
  first_down: 40
  max_loss: 8
  offense.run: {start: 0, per_match: 4}
  offense.pass: {start: 0, per_match: 8, after: 2}
  defense.right_guess.run: {start: 20, per_match: -3}
  defense.right_guess.pass: {start: 20, per_match: -3}
  cards.wilds: 1
  cards.penalty_cards: 1
  cards.open_slots: 7
  cards.defense_slots: 7
  cards.max_slots: 10
  cards.longest_chain: 2
  cards.preview: 0
  cards.wilds_wait: false
  kicks.cards.slots: 0
  big_play.card_odds: [0.63, 0.43, 0.3]
  points.touchdown: 6
  points.extra_point: 1
  clock.quarter_minutes: 15
  penalties.before_snap_odds: 0
  penalties.during_play_odds: 0
  turnovers.cpu_run_odds: 0
  kicks.kickoff.breakaway_odds: 0
  kicks.kickoff.fumble_odds: 0

# title, say  The coach's words. {you} and {they} are the teams.
# light       Parts of the screen to light up. What the player must press is always lit.
# do          The actions that finish the step: a button, or two cards. Without any, Next does.
# point       Whether the cards to match are marked from the start, or only on request.
# cpu, deck   The CPU's call or guess on this snap, and the cards in the order of drawing.
# rules       Settings that change from this step on.
# ball        Where the ball is put before the step.
steps:
  - title: Football, with cards
    say: You are the {you}. Get the ball to the end zone on the right to score a touchdown.
    light: [field]
    ball: {ours: true, down: 2, distance: 12, yards_to_goal: 28}

  - title: Four tries
    say: |-
      You get four tries, called downs, to reach the yellow line.
      "2nd & 12" means your second try, with 12 yards to go.
    light: [scoreboard, field]

  - title: Call a play
    say: Each try is a run or a pass. Choose Run.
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
      You gained 4. The panel counts the matches you still need.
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
      That earns four new tries.
      Now choose Pass. It gains nothing for two matches, then 8 yards each.
    light: [scoreboard, field]
    do: [pass]
    cpu: run
    deck: [3C, QH, 9D, 6S, JS, 6H, AS, 4D, KC, 10C, 3S, 8C, JH, QS]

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
    say: That is 6 points. Kick the extra point for 1 more.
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
    ball: {ours: false, down: 4, distance: 15, yards_to_goal: 55}
    do: [run]
    cpu: run
    deck: [5S, 9H, 2D, KC, 6D, 2S, QS, 8C, 10D, 4S, 7H]

  - title: Rewind their run
    say: |-
      They start past the yellow line. Each match takes 3 yards back.
      Find two matches.
    light: [field, strip]
    do: [5S 6D, 8C 9H]

  - title: Stopped short
    say: End the play, and the ball is yours.
    light: [field, strip]
    do: [end play]

  - title: Now for Pro
    say: |-
      That was Classic. In Pro you need only 10 yards, and cards make chains.
      Choose Run.
    light: [scoreboard, field]
    rules:
      first_down: 10
      offense.run: {start: 0, per_match: 2}
      offense.pass: [0, 0, 0, 0, 4, 8, 12, 15, 18, 21, 24, 27, 30]
      cards.longest_chain: 10
      cards.preview: 3
      cards.penalty_cards: 0
    ball: {ours: true, down: 1, distance: 10, yards_to_goal: 55}
    do: [run]
    cpu: pass
    deck: [5H, 6S, KC, 7D, 8C, 2D, AH, QD, JS, 10S, 4H, 6H, 8S, 4D, 10C, 2H, 6D]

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
    say: Five matches made the 10 yards. End the play.
    light: [field, strip, table]
    do: [end play]

  - title: You are ready
    say: |-
      Most points after four quarters wins. Your first game is on rookie.
      Press H for a hint, and point at any football word for its meaning.
    light: [scoreboard, field]
