# What `gridiron audit` tries, in its search for the strongest strategy. docs/audit.md has the method.
format: 1

# The bots of data/bots.yaml that make each kind of choice without thought.
choices:
  calls: {bot: random-calls, words: Calling at random}
  guesses: {bot: random-guesses, words: Guessing at random}
  cards: {bot: first-match, words: Taking the first match from the left}
  big_play: {bot: random-press, words: Pressing Big Play at random}
  fourth_down: {bot: random-last-down, words: Kicking or going for it at random}

# Every idea plays the first heat. The best so many go on to each later one, which has more games.
heats:
  - {share: 0.125}
  - {share: 0.4, ideas: 20}
  - {share: 1, ideas: 6}
rounds: 2             # a round that adopts an idea is followed by another, on the improved bot
least_gain: 0.005     # of win rate, for an idea to be adopted
standard_errors: 3    # by which its gain must be above 0
as_good: 0.015        # a fixed habit that loses less win rate than this needs no thought
# A bot that searches plays so many times fewer games, with pairs alone and with chains or a preview.
searching: {pairs: 8, chains: 64}

# Each idea is a change to a bot, as a bot's file would hold it, and the words that follow "it".
# An idea with `each` stands for one for every call, guess, or pair of different calls. $last is the
# last down, $late the one before, and $near a quarter of the field. A `habit` never looks at the game.
ideas:
  calls:
    - {each: call, habit: true, says: always calls the $call, tactics: [{call: $call}]}
    - {each: call, says: calls the $call more often, tactics: [{call: $call, odds: 0.35}]}
    - each: call
      says: always calls the $call on first down
      tactics: [{when: {down: 1}, call: $call}]
    - each: call
      says: always calls the $call on the last two downs
      tactics: [{when: {down: {least: $late}}, call: $call}]
    - each: call
      says: always calls the $call near the goal line
      tactics: [{when: {yards_to_goal: {most: $near}}, call: $call}]
    - each: call
      says: always calls the $call when it is behind
      tactics: [{when: {lead: {most: -1}}, call: $call}]
    - each: call
      says: always calls the $call when it is ahead
      tactics: [{when: {lead: {least: 1}}, call: $call}]
    - each: pair
      says: calls the $call and then the $other, by turns
      tactics: [{call: $call}, {when: {after: $call}, call: $other}]
    - {says: throws a Hail Mary whenever it is in range, tactics: [{do: hail_mary}]}
    - says: throws a Hail Mary on the last down
      tactics: [{when: {down: $last}, do: hail_mary}]
  guesses:
    - {each: guess, habit: true, says: always guesses $guess, tactics: [{guess: $guess}]}
    - {each: guess, says: guesses $guess more often, tactics: [{guess: $guess, odds: 0.35}]}
    - each: guess
      says: always guesses $guess on the last two downs
      tactics: [{when: {down: {least: $late}}, guess: $guess}]
    - each: guess
      says: always guesses $guess near its own goal line
      tactics: [{when: {yards_to_goal: {most: $near}}, guess: $guess}]
    - each: guess
      says: always guesses $guess when it is behind
      tactics: [{when: {lead: {most: -1}}, guess: $guess}]
    - each: guess
      says: always guesses $guess when it is ahead
      tactics: [{when: {lead: {least: 1}}, guess: $guess}]
  cards:
    - {says: always takes the longest chain, tactics: [{do: longest_chain}]}
    - {says: always takes the first match from the left, tactics: [{do: first_match}]}
    - says: ends each of its own plays without making a match
      tactics: [{when: {side: offense, stuck: false}, do: end_play}, {when: {side: offense}, do: end_play}]
    - says: ends each of the CPU's plays without making a match
      tactics: [{when: {side: defense, stuck: false}, do: end_play}, {when: {side: defense}, do: end_play}]
    - each: matches
      says: stops matching on offense once it has made $matches
      tactics: [{when: {side: offense, stuck: false, matches: {least: $matches}}, do: end_play}]
    - each: matches
      says: stops matching on defense once it has made $matches
      tactics: [{when: {side: defense, stuck: false, matches: {least: $matches}}, do: end_play}]
    - says: stops matching once it has a first down
      tactics: [{when: {side: offense, stuck: false, short_by: {most: 0}}, do: end_play}]
    - {says: spends its wilds sooner, weights: {wild: 1500}}
    - {says: holds on to its wilds for longer, weights: {wild: 7000}}
    - {searches: true, says: chooses each chain by playing it out in its head, level: expert}
  big_play:
    - {habit: true, says: presses Big Play whenever it is stuck on offense, pressing: always}
    - {habit: true, says: never presses Big Play on offense, pressing: never}
    - says: presses Big Play on offense before it makes any match
      tactics: [{when: {side: offense, stuck: false, matches: 0}, do: big_play}]
    - says: presses Big Play on offense whenever it is stuck short of a first down
      tactics: [{when: {side: offense, short_by: {least: 1}}, do: big_play}]
    - says: presses Big Play whenever it is stuck on defense
      tactics: [{when: {side: defense}, do: big_play}]
    - says: presses Big Play on defense before it makes any match
      tactics: [{when: {side: defense, stuck: false, matches: 0}, do: big_play}]
    - {says: never presses Big Play on defense, tactics: [{when: {side: defense}, do: end_play}]}
    - {says: fears a turnover half as much, possession_yards: 40}
    - {says: fears a turnover twice as much, possession_yards: 140}
    - {says: spends its presses on defense sooner, reserve_yards: 8}
    - {says: saves its presses on defense for longer, reserve_yards: 60}
  fourth_down:
    - {habit: true, says: always goes for it on the last down, tactics: [{do: go_for_it}]}
    - says: kicks on the last down unless it is desperate
      plan: {go_own_half: 0, go_midfield: 0, go_in_range: 0}
    - says: goes for it on the last down only in short yardage
      plan: {go_own_half: 0.25, go_midfield: 0.4, go_in_range: 0.25}
    - {says: goes for it on the last down whenever it is past midfield, plan: {go_midfield: 10}}
    - says: kicks a field goal on every last down that is in range
      tactics: [{when: {down: $last}, do: field_goal}]
    - {says: kicks a field goal as soon as it is in range, tactics: [{do: field_goal}]}
    - says: kicks a field goal as soon as it is near the goal line
      tactics: [{when: {yards_to_goal: {most: $near}}, do: field_goal}]
    - {says: punts on first down, tactics: [{do: punt}]}
    - says: punts as soon as it is near the goal line
      tactics: [{when: {yards_to_goal: {most: $near}}, do: punt}]
    - {says: punts on first down when it is ahead, tactics: [{when: {lead: {least: 1}}, do: punt}]}
    - {habit: true, says: always kicks onside, tactics: [{do: onside_kick}]}
    - {says: kicks onside whenever it is behind, tactics: [{when: {lead: {most: -1}}, do: onside_kick}]}
    - {habit: true, says: always goes for two points, tactics: [{do: go_for_two}]}
    - {says: never goes for two points, tactics: [{do: extra_point}]}
  clock:
    - says: kneels whenever it is ahead
      tactics: [{when: {lead: {least: 1}}, do: kneel}]
    - says: kneels whenever it is ahead in the second half
      tactics: [{when: {lead: {least: 1}, qtr: {least: 3}}, do: kneel}]
    - says: kneels whenever it is ahead in the fourth quarter
      tactics: [{when: {lead: {least: 1}, qtr: 4}, do: kneel}]
    - says: kneels on first down whenever it is ahead
      tactics: [{when: {lead: {least: 1}, down: 1}, do: kneel}]
    - {says: calls only runs when it is ahead, stalls: true}
    - {says: hurries whenever it may, tactics: [{do: hurry}]}
    - {says: never hurries until the last minute, plan: {hurry_seconds: 60, drill_seconds: 60}}
    - {says: calls a timeout whenever it may, tactics: [{do: timeout}]}
    - says: calls a timeout whenever it is behind in the fourth quarter
      tactics: [{when: {lead: {most: -1}, qtr: 4}, do: timeout}]
    - {says: lets the clock sway its calls three times as much, clock_lean: 0.3}
    - {says: gives up punting twice as early when it is behind, plan: {desperate_seconds: 800}}
