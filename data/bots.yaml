# The bots. Each is `base` with its own changes.
format: 1

base:
  level: skilled          # random, casual, skilled or expert: how it plays cards and calls
  only_call: none         # run or pass: the call and the guess that it keeps to
  pressing: judged        # judged, always or never: Big Play when stuck on offense
  stalls: false           # whether it always runs when ahead, to use up the clock
  # What a skilled bot thinks things are worth, in yards.
  possession_yards: 70    # having the ball
  punt_yards: 38          # punting it away rather than losing it on the spot
  stop_percent: 150       # added for stopping the CPU, as a share of what its series are worth
  caution_yards: 1        # the least that a press must be worth while it protects a late lead
  reserve_yards: 24       # a press on defense, with one left and the whole half to play
  clock_lean: 0.1         # how far the clock tilts its calls: to pass when behind, run when ahead
  long_series: 30         # its plan's `go` shares shrink for a shorter series, grow on a short field
  # What a chain leaves behind is worth, in thousandths of a match. An out is an unseen partner.
  weights:
    base: 1630
    goes_on: 393          # if another match is sure to be on the table
    ready: 137            # for each card of such a match
    partnered: 538        # for each card, on the table or in the preview, that has a partner there
    stranded: -427        # for each that has none
    wild: 3952            # for each wild among them
    stranded_out: 25      # for each out of the stranded cards
    fresh_out: 38         # for each out of them all, times the slots that unseen cards will fill
    free_card: 1200       # for each card that a perk gives
    horizon: 6            # the matches over which it averages a table, to weigh a perk's yards
    # Where a play has only so many chains.
    yard: 400             # for each yard that this chain and the next would gain
    fresh_card: 300       # for each slot that an unseen card will fill before the next
    later_chain: 1800     # for each chain after those two, and each wild saved for one
  # How an expert searches.
  rounds: 4               # after each, the worse half of its choices drops out
  decks: 6                # imagined in each round
  doubt_hundredths: 30    # of a yard, by which a choice must beat the rule of thumb
  # Where a skilled bot looks ahead, an expert tries only its best chains, but far more often.
  shortlist: 3
  margin: 800             # thousandths of a match by which one of them may trail the best
  depth: 4                # times as many decks
  trust: 10               # the head start, in hundredths of a yard, for each of those thousandths
  # As `coach.plan` in a rule file. Its seconds are for plays of this pace, and follow any other.
  pace: {run_seconds: 75, complete_seconds: 55, live_seconds: 18}
  plan:
    go_own_half: 0.9
    go_midfield: 0.9
    go_in_range: 0.7
    field_goal_odds: 0.45
    long_shot_odds: 0.12
    sure_kick_odds: 0.9
    down_worth: 0.45
    hurry_seconds: 720
    desperate_seconds: 400
    onside_seconds: 170
    drill_seconds: 170
    timeout_seconds: 120
    defense_timeout_seconds: 300
    spike_seconds: 54
    last_snap_seconds: 18
    hail_mary_yards: 60
    two_point_seconds: 1200
    two_point_leads: [-18, -13, -10, -5, -2, 1, 5, 12]

bots:
  random: {level: random}
  casual:
    level: casual
    long_series: 20
    plan: {go_own_half: 0.25, go_midfield: 0.5, go_in_range: 0.35}
  skilled: {}
  expert: {level: expert}
  always-run: {only_call: run}
  always-pass: {only_call: pass}
  always-press: {pressing: always}
  never-press: {pressing: never}
  # Ways in which a player might try to beat the rules.
  always-go:
    long_series: 1
    plan: {go_own_half: 10, go_midfield: 10, go_in_range: 10}
  always-two:
    plan:
      two_point_seconds: 14400
      two_point_leads: [
        -30, -29, -28, -27, -26, -25, -24, -23, -22, -21, -20, -19, -18, -17, -16, -15, -14, -13,
        -12, -11, -10, -9, -8, -7, -6, -5, -4, -3, -2, -1, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12,
        13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30,
      ]
  always-hurry:
    plan: {hurry_seconds: 14400, drill_seconds: 14400}
  stall: {stalls: true}
  # Each makes one kind of choice without thought, which shows what that kind is worth.
  random-calls:
    tactics: [{do: random_call}]
  random-guesses:
    tactics: [{do: random_guess}]
  first-match:
    tactics: [{do: first_match}]
  random-press:
    tactics: [{do: end_play}, {do: big_play, odds: 0.5}]
  random-last-down:
    tactics: [{do: random_last_down}]
