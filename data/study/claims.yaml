# What has been said of the 1.3 change, and the test that each claim must pass.
#
# `figure` is one of those in tools/study/figures.py, or a metric. `measure` says how it is taken:
#   before        under `legacy`
#   change        under `classic`, minus under `legacy`
#   growth        that change, as a share of the figure under `legacy`
#   credit_alone  the share of that change that the credit after a wrong guess makes by itself
# The claim puts the result between `least` and `most`. `test` says in words what is measured.

# How to write a figure.
units:
  number: {}
  yards: {places: 0, suffix: " yards"}
  share: {scale: 100, places: 1, suffix: "%"}
  points: {scale: 100, places: 1, suffix: " points", signed: true}
  growth: {scale: 100, places: 1, suffix: "%", signed: true}

claims:
  designer:
    - statement: Under `legacy`, the guess far outweighs the cards
      test: the ratio of the gain explained by the guess to that explained by the matches
      figure: guess_to_cards
      measure: before
      unit: number
      least: 2
    - statement: Under `legacy`, a right guess leaves the CPU about 30 yards to go
      test: the median second-down distance after a right guess
      figure: median_after_right_guess
      measure: before
      unit: yards
      least: 25
      most: 35
    - statement: Under `legacy`, a wrong guess leaves it 10 to 15
      test: the median second-down distance after a wrong guess
      figure: median_after_wrong_guess
      measure: before
      unit: yards
      least: 10
      most: 15
    - statement: Under `legacy`, other second downs are rare
      test: the share of second downs with 10 to 15 or 25 to 35 yards to go
      figure: usual_share
      measure: before
      unit: share
      least: 0.8
    - statement: 1.3 brings more kinds of down and distance
      test: the growth in the variety of the CPU's later downs
      figure: situations
      measure: growth
      unit: growth
      least: 0
    - statement: 1.3 spreads the scores out
      test: the growth in the standard deviation of the CPU's points
      figure: cpu_points_sd
      measure: growth
      unit: growth
      least: 0
    - statement: The larger credit for a match after a wrong guess is what mixes the second downs
      test: the part of the rise in overlap that comes from that credit alone
      figure: guess_overlap
      measure: credit_alone
      unit: share
      least: 0.5

  prototype:
    - statement: The guess decides less of the CPU's gain
      test: the change in `guess_share`
      figure: guess_share
      measure: change
      unit: points
      most: 0
    - statement: The guess says far less about second down
      test: the change in `guess_overlap`
      figure: guess_overlap
      measure: change
      unit: points
      least: 0.2
    - statement: Second and 16 to 20 becomes more common
      test: the change in its share of second downs
      figure: gap_share
      measure: change
      unit: points
      least: 0
    - statement: Second-down distances spread out, but only a little
      test: the growth in their standard deviation
      figure: second_down_spread
      measure: growth
      unit: growth
      least: 0
      most: 0.1
    - statement: Scores spread out, but only a little
      test: the growth in the standard deviation of the CPU's points
      figure: cpu_points_sd
      measure: growth
      unit: growth
      least: 0
      most: 0.1
    - statement: 1.3 is easier to win
      test: the change in `win_rate`
      figure: win_rate
      measure: change
      unit: points
      least: 0
      published_only: true
