# The CPU's gains in arena. The player's tables are set by hand, so that each call has its moment.
format: 1
rules: arena
vary:
  defense.right_guess.dive.start: [5, 35]
  defense.right_guess.sweep.start: [5, 35]
  defense.right_guess.screen.start: [5, 35]
  defense.right_guess.slant.start: [5, 35]
  defense.wrong_guess.dive.start: [10, 55]
  defense.wrong_guess.sweep.start: [10, 55]
  defense.wrong_guess.screen.start: [10, 55]
  defense.wrong_guess.slant.start: [10, 55]
ladder:
  rookie:
    win_rate: {player: casual, value: 0.6, within: 0.025}
  veteran:
    win_rate: {value: 0.55, within: 0.015}
    clicks_per_game: {at_most: 330}
    points: {at_least: 35}
    forced_share: {at_most: 0.3}
    idle_share: {at_most: 0.03}
    choices.calls: {at_least: 0.1}
    choices.guesses: {at_least: 0.1}
    choices.cards: {at_least: 0.2}
  champion:
    win_rate: {value: 0.35, within: 0.015}
