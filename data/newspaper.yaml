# What it takes to make the league's newspaper.
format: 1

# These depend on the rules and on the length of a game. So each must be `times` the season's
# average so far, and `at_least` enough to be news in any game of football.
rout: {times: 2, at_least: 21}        # the margin, against the average margin
comeback: {times: 0.9, at_least: 11}  # the most that the winner trailed by, against the same
shootout: {times: 1.25, at_least: 30} # the loser's points
big_day: {times: 1.4, at_least: 100}  # rushing or passing yards, which must also exceed the other
giveaways: {times: 2, at_least: 4}    # the loser's turnovers

close: 3         # the widest margin of a close game
low_score: 16    # the most points in all, if that is also no more than one team's average
yards_apart: 40  # by which one team must outgain the other for it to be mentioned

# An upset is a win over a team with this many more wins, or this much better a mean rating.
upset_wins: 4
upset_rating: 3

# Games in a row: won, won or lost with more made of it, and won against one opponent.
streak: 3
long_streak: 4
hex: 6

# The first weeks in which the leaders, and the race for the last playoff place, are news.
leaders_from: 4
bubble_from: 10

# A dynasty is so many titles within so many seasons.
dynasty_titles: 3
dynasty_seasons: 5
drought_seasons: 10
swing_wins: 4      # gained or lost from one season to the next, in a turnaround or a collapse
rating_change: 3   # over an offseason, with a team's five ratings added up
