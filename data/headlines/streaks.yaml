# Runs of results, and records. {team} is the team that has the run, had it, or set the record.
format: 1
topics:
  streak:
    headlines:
      always: |
        {team} make it {count} in a row
        {nth} straight win for {city}
        {team} keep rolling
        {count} and counting for the {team}
      long: |
        Can anyone stop the {team}?
        {other} are the latest to fall to red-hot {team}
        Winning is a habit in {city}
      begun: |
        {team} are on to something
        Call it a streak: {team} win {nth} straight
        {city} is warming up
    notes:
      always: |
        The {team} have won {count} in a row.
        The winning streak in {city} now stands at {count}.
        It was the {nth} straight win for {coach} and the {team}.
        That makes {count} straight for the {team}.
  skid:
    headlines:
      always: |
        {team} drop {nth} straight
        No end to the slide in {city}
        {count} in a row, the wrong way, for {team}
        Seat gets warmer for {coach}
        {team} have forgotten how to win
        Same old story for the {team}
    notes:
      always: |
        The {team} have lost {count} in a row.
        It was the {nth} straight defeat for the {team}.
        {coach}'s {team} have now gone {count} games without a win.
  streak_snapped:
    headlines:
      always: |
        {other} end {city}'s run at {count}
        {team} come back to earth
        All good things: {team} lose at last
        {other} cool off the {team}
        Streak stops at {count} for {city}
        {other} throw a wrench in the {city} machine
    notes:
      always: |
        The {team} had won {count} in a row.
        So ends a run of {count} straight wins for the {team}.
  skid_snapped:
    headlines:
      always: |
        {team} remember how to win
        Relief in {city} after {count} straight losses
        {team} stop the rot
        At last, a smile from {coach}
        {team} end {count}-game slide
        Clouds part over {city}
    notes:
      always: |
        The {team} had lost {count} in a row.
        The win ends a {count}-game losing streak for the {team}.
  unbeaten:
    headlines:
      always: |
        {team} stay perfect at {record}
        {count} up, {count} down for {city}
        Still no blemish on the {team}
        {other} cannot dent {city}'s perfect record
        Whisper it: {team} are {record}
        {team} have yet to meet their match
      finale: |
        Perfect! {team} finish {record}
    notes:
      always: |
        The {team} have won all {count} of their games.
        {count} opponents have tried the {team} this season, and all have lost.
  winless:
    headlines:
      always: |
        {team} still looking for a win
        {record}, and no help in sight for {city}
        Win column stays empty for the {team}
        {count} tries, {count} losses for {city}
        The wait goes on for {coach}
    notes:
      always: |
        The {team} have lost all {count} of their games.
        {city} is still waiting for its first win of the season.
        After {count} games the {team} have nothing in the win column.
  first_loss:
    headlines:
      always: |
        {team} are perfect no more
        {other} hand {team} their first loss
        So the {team} are human after all
        {other} spoil {city}'s perfect season
    notes:
      always: |
        The {team} had won their first {count} games.
        It is the first defeat of the season for the {team}, after {count} wins.
  first_win:
    headlines:
      always: |
        {team} win one!
        {city} is off the mark at last
        Worth the wait: {team} get their first win
        {other} are first to lose to the {team}
    notes:
      always: |
        The {team} had lost their first {count} games.
        It is the first win of the season for the {team}, after {count} defeats.
  hex:
    headlines:
      always: |
        {team} still have {other_city}'s number
        {other} lose to {team} for {nth} time running
        Same opponent, same ending for the {other}
        {team} own the {other}
    notes:
      always: |
        The {team} have won the last {count} meetings.
        The {other} have now lost {count} in a row to this opponent.
  hex_broken:
    headlines:
      always: |
        {team} finally solve the {other}
        {city} breaks the {other_city} hex
        After {count} straight losses to {other}, revenge
        {team} get the {other} off their backs
    notes:
      always: |
        The {team} had lost the previous {count} meetings.
        The {other} had beaten the {team} {count} times running.
  league_record:
    headlines:
      always: |
        {team} rewrite the record book
        League has never seen the like of these {team}
        History made by {city}
      points: |
        {team} score a league-record {figure}
        {figure} points! Nobody has scored more
      margin: |
        {team} win by {figure}, the most ever
        Biggest rout in league history
      rushing: |
        {team} run for a league-record {figure} yards
      passing: |
        {passer} throws for a league-record {figure}
      deficit: |
        {team} stage the greatest comeback of all
    notes:
      points: |
        The {figure} points are a league record, passing the old mark of {old}.
      margin: |
        The {figure}-point margin is the widest in league history; the old record was {old}.
      rushing: |
        The {team} ran for {figure} yards, breaking the league record of {old}.
      passing: |
        The {team} threw for {figure} yards, breaking the league record of {old}.
      deficit: |
        No team had ever won from more than {old} points behind, and the {team} were down {figure}.
  team_record:
    headlines:
      always: |
        One for the {city} scrapbook
        {team} set a club record against {other}
      points: |
        {team} score a club-record {figure}
        {figure} points, a first for {city}
      margin: |
        {team} have never won bigger
        Biggest win in {city} history
      rushing: |
        {team} run for a club-record {figure} yards
      passing: |
        {passer}'s {figure} yards are a club record
      deficit: |
        {city} has never seen a comeback like it
    notes:
      points: |
        The {team} had never scored more than {old} in a game.
      margin: |
        The {team} had never won by more than {old}.
      rushing: |
        The {team} ran for {figure} yards, passing the club record of {old}.
      passing: |
        The {team} threw for {figure} yards, passing the club record of {old}.
      deficit: |
        The {team} trailed by {figure}, and had never won from so far back.
