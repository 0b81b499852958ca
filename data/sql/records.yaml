# The categories of the record book, in the order shown. `figure` is what is counted and `only` is
# which games count, both in SQL. The highest figure leads, unless `least` is true. For a streak,
# `figure` names the kind of run. The newspaper watches the categories that have a `news` condition.

game:
  - {title: Most points, figure: points, news: points}
  - {title: Biggest win, figure: points - allowed, only: points > allowed, news: margin}
  - {title: Biggest comeback, figure: deficit, only: points > allowed AND deficit > 0, news: deficit}
  - {title: Most rushing yards, figure: rushing_yards, news: rushing}
  - {title: Most passing yards, figure: passing_yards, news: passing}
  - {title: Most total yards, figure: total_yards}
  - {title: Most points in a loss, figure: points, only: points < allowed}
  - {title: Worst loss, figure: allowed - points, only: points < allowed}

season:
  - {title: Most wins, figure: wins}
  - {title: Most losses, figure: losses}
  - {title: Most points scored, figure: points_for}
  - {title: Fewest points allowed, figure: points_against, least: true}
  - {title: Best point difference, figure: points_for - points_against}

streak:
  - {title: Wins in a row, figure: wins}
  - {title: Losses in a row, figure: losses}
  - {title: Playoff seasons in a row, figure: playoffs}
  - {title: Seasons without a title, figure: droughts}
