# Looking back on a season, and ahead to the next.
format: 1
topics:
  drought:
    headlines:
      always: |
        Another year without a title in {city}
        {team} have waited {years} years, and counting
        When will it be {city}'s turn?
    notes:
      never: |
        In {years} seasons the {team} have never won the championship.
      once: |
        The {team} last won the championship in season {last}. No former champion has waited longer.
  fell_short:
    headlines:
      always: |
        {team} wonder what might have been
        A playoff season, a sour ending in {city}
        {coach} says the {team} will be back
    notes:
      always: |
        The {team} went {record}, only to run into the {other} in the playoffs.
        A {record} season ended for the {team} with a playoff loss to the {other}.
  cellar:
    headlines:
      always: |
        Wooden spoon goes to {city}
        {team} are glad it is over
        Back to the drawing board for {coach}
    notes:
      always: |
        No record in the league was worse than the {record} of the {team}. The consolation is that nobody gets more to spend.
        Nobody did worse than the {record} {team}, who now have an offseason to put it right.
  turnaround:
    headlines:
      always: |
        What a difference a year made in {city}
        {team} were the season's great risers
        {coach} turned the {team} around
    notes:
      always: |
        The {team} went from {record_before} last season to {record}.
  collapse:
    headlines:
      always: |
        What went wrong in {city}?
        The bottom fell out for the {team}
        A season to forget for {coach}
    notes:
      always: |
        The {team} slid from {record_before} last season to {record}.
  best_offense:
    headlines:
      always: |
        Nobody outscored the {team}
        {passer} led the league's top offense
        {city} kept the scoreboard busy
      record: |
        {team} set the season scoring record
    notes:
      no_record: |
        The {team} scored {figure} points in the regular season, and no team scored more.
      record: |
        The {team} scored {figure} points in the regular season, breaking the league record of {old}.
  best_defense:
    headlines:
      always: |
        {team} were the hardest to score on
        {defender} anchored the league's best defense
        Points were scarce against {city}
      record: |
        {team} were the stingiest team ever
    notes:
      no_record: |
        The {team} allowed {figure} points in the regular season, and no team allowed fewer.
      record: |
        The {team} allowed only {figure} points in the regular season. The league record was {old}.
  favorite:
    headlines:
      always: |
        {team} are the team to beat
        Smart money is on {city}
        On paper, it is the {team}
        All eyes on {city} as season {season} dawns
    notes:
      always: |
        No team starts season {season} with better ratings than the {city} {team}, who average {figure}. Their strong suit is {rating}. The {other} look the nearest challengers, and it all begins against the {next}.
        The {city} {team} open season {season} at the top of the ratings, with an average of {figure} and {rating} to be feared. The {other} come next. The {next} get the first crack at them.
  long_shot:
    headlines:
      always: |
        Long season looms in {city}
        {team} have nowhere to go but up
        {coach} asks {city} for patience
    notes:
      always: |
        The {team} average {figure} in the ratings, and nobody is lower. The biggest worry is {rating}.
  prospects:
    headlines:
      always: |
        What to expect of the {team}
        {city} counts the days to kickoff
        {coach} takes stock in {city}
    notes:
      always: |
        The {team} rank {nth} in the ratings, and are at their best in {rating}. They open against the {next}.
  best_unit:
    headlines:
      always: |
        {team} pin their hopes on {rating}
        Dark horses in {city}?
        Do not sleep on the {team}
    notes:
      always: |
        The {team} are not the favorites, but their {rating} is rated {figure}, and opponents will have to plan for it.
  gambler:
    headlines:
      always: |
        {coach} is not here to punt
        Expect fireworks on the last down in {city}
    notes:
      always: |
        {coach} is bolder than most coaches, and the {team} will take their chances. The {next} have been warned.
  opener:
    headlines:
      always: |
        Circle it: {team} against {other}
        {team} and {other} top the opening bill
        No easing in for {city} and {other_city}
    notes:
      always: |
        By the ratings, the pick of the first week is in {city}, where the {team} host the {other}.
  defending:
    headlines:
      always: |
        {team} begin their title defense
        Can {city} do it again?
        Champions wear the target now
    notes:
      always: |
        The champion {team} rank {nth} in this season's ratings, and open against the {next}.
  signing:
    headlines:
      always: |
        {star} signs with the {team}
        {team} get their man
        {city} pays up for {star}
      stays: |
        {star} is staying put
        {team} keep {star} at home
        No farewell for {star} in {city}
      moves: |
        {star} swaps {other_city} for {city}
        {team} lure {star} from the {other}
        {other} lose {star} to {city}
      rookie: |
        {team} bet on young {star}
    notes:
      stays: |
        {star_name} will play {position} in {city} for {length} more, at a price of {price}.
        It cost the {team} {price} to keep {star_name}, and {coach} calls it a bargain.
      moves: |
        {star_name} has left the {other}, and the {team} paid {price} to have him for {length}.
        At {age}, {star_name} has a new locker. The {position} joins from {other_city} for {length}.
      newcomer: |
        The {team} have {star_name} for {length}. The {position} cost {price}, and is there to lift their {rating}.
      rookie: |
        {star_name} is {age} and has yet to play a down, but the {team} have put {price} on him.
  retirement:
    headlines:
      always: |
        {star} hangs up his cleats
        {city} says goodbye to {star}
        The last whistle for {star}
        {star} calls it a career
        No more Sundays for {star}
    notes:
      always: |
        {star_name} has retired at {age}. The {team} will miss the {position}, and so will their {rating}.
        The {position} {star_name} played his last down for the {team} at {age}. His jersey goes to the museum.
        {star_name} has cleared out his locker in {city} at the age of {age}. {coach} says there will not be another like him.
  hit:
    headlines:
      always: |
        {team} strike gold in the offseason
        Money well spent in {city}
        {team} shore up their {rating}
        {coach} gets his wish: better {rating}
        Camp is buzzing in {city}
    notes:
      always: |
        The {team} put {price} into their {rating}, and the {card} paid them back with {gain}.
        No card did more this offseason than the {card}, worth {gain} to the {city} {rating}.
  bust:
    headlines:
      always: |
        {city}'s gamble goes bust
        {team} would like their money back
        Buyer's remorse for the {team}
        {team} pay for {rating}, and get a lemon
        Hard questions for the {city} front office
    notes:
      always: |
        The {team} spent {price} on the {card} to help their {rating}, and got nothing for it.
        The {card} cost the {team} {price} and went bust. No dearer card failed this offseason.
  improved:
    headlines:
      always: |
        {team} win the offseason
        Look out for the new {team}
        Hope springs in {city}
    notes:
      always: |
        Nobody improved more than the {team}, whose five ratings rose by {gain} in all. They were {record} last season.
  declined:
    headlines:
      always: |
        The years catch up with the {team}
        A hard winter in {city}
        {team} have lost a step
    notes:
      always: |
        Nobody slipped further than the {team}, whose five ratings fell by {gain} in all. They were {record} last season.
