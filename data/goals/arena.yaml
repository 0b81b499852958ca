# The CPU's gains in arena. The player's tables are set by hand, so that each call has its moment.
format: 1
rules: arena
vary:
  defense.right_guess.dive.start: [4, 18]
  defense.right_guess.sweep.start: [8, 28]
  defense.right_guess.screen.start: [6, 24]
  defense.right_guess.slant.start: [8, 30]
  defense.wrong_guess.dive.start: [10, 26]
  defense.wrong_guess.sweep.start: [16, 40]
  defense.wrong_guess.screen.start: [12, 34]
  defense.wrong_guess.slant.start: [16, 42]
ladder:
  rookie:
    win_rate: {player: casual, value: 0.6, within: 0.025}
  veteran:
    win_rate: {value: 0.55, within: 0.015}
    clicks_per_game: {at_most: 328}
    points: {at_least: 35}
    forced_share: {at_most: 0.3}
    idle_share: {at_most: 0.03}
    choices.calls: {at_least: 0.11}
    choices.guesses: {at_least: 0.11}
    choices.cards: {at_least: 0.2}
  champion:
    win_rate: {value: 0.35, within: 0.015}
