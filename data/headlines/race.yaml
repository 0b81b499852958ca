# The playoff race, the playoffs and the title.
format: 1
topics:
  clinched:
    headlines:
      always: |
        {team} clinch a playoff place
        {city} is going to the playoffs
        {team} punch their ticket
        Print the playoff programs in {city}
        {team} are in
        There will be playoff football for {city}
      lost: |
        {team} lose, and get in anyway
        {team} back into the playoffs
      won: |
        {team} win their way in
    notes:
      always: |
        The week's results put the {team} in the playoffs.
      won: |
        The {team} are now sure of a playoff place.
        Nothing can keep the {team} out of the playoffs now.
      lost: |
        Beaten or not, the {team} are now sure of a playoff place.
        The {team} lost the game but gained a playoff place.
  eliminated:
    headlines:
      always: |
        {team} are out of the race
        Wait till next year, {city}
        No playoffs for the {team}
        The arithmetic catches up with {city}
        Door closes on the {team}
        Lights out on {city}'s playoff hopes
      won: |
        Too little, too late for the {team}
        {team} win, but their race is run
    notes:
      always: |
        The week's results end all hope of the playoffs for the {team}.
      lost: |
        The {team} can no longer reach the playoffs.
        There will be no postseason in {city}.
      won: |
        Even with the win, the {team} cannot reach the playoffs.
  top_seed:
    headlines:
      always: |
        {team} lock up the top seed
        First place belongs to {city}
      out_of_reach: |
        Nobody can catch the {team}
        {team} are the class of the {conference}
    notes:
      always: |
        The week's results give the {team} the top seed in the {conference}.
      won: |
        The {team} have made sure of first place in the {conference}.
      lost: |
        Despite the loss, first place in the {conference} belongs to the {team}.
  leader:
    headlines:
      alone: |
        {team} set the pace in the {conference}
        The view is fine from the top for {city}
        The whole {conference} is chasing the {team}
        {team} are the team to catch
      shared: |
        No daylight at the top of the {conference}
        {team} and {other} are neck and neck
        Crowded at the top in the {conference}
    notes:
      alone: |
        At {record}, the {team} lead the {conference}. The {other} are next at {other_record}.
        The {team} ({record}) are clear of the {other} ({other_record}) with {left} to play.
      shared: |
        The {team} and the {other} both have a share of the {conference} lead, with {left} to play.
  bubble:
    headlines:
      always: |
        {team} feel {other} breathing down their necks
        Last {conference} place is up for grabs
        {other} are on the outside, looking in
        Scoreboard watching begins in {city}
        {team} cling to the last playoff place
        Every snap counts now for {team} and {other}
    notes:
      always: |
        With {left} to play, the {team} ({record}) hold the last playoff place in the {conference}. The {other} ({other_record}) are the first team out.
        The line in the {conference} runs between the {team}, in at {record}, and the {other}, out at {other_record}, with {left} to go.
  playoff_win:
    headlines:
      always: |
        {team} march on; {other} go home
        {city} lives to play another week
        End of the road for the {other}
        {team} knock out {other}, {score}
        {team} pass their playoff test
        {other} clean out their lockers
      lower_seed: |
        Seedings mean nothing to the {team}
        {team} wreck the bracket
      higher_seed: |
        {team} live up to their seeding
      to_final: |
        {team} are going to the championship game
        One more win, {city}
        {team} will play for it all
        {other} fall one game short of the final
        {conference} crown goes to the {team}
    notes:
      to_final: |
        The {team} go on to the championship game.
        One game now stands between the {team} and the title.
      early_round: |
        The {team} advance, and the {other} are done for the year.
        The season is over for the {other}, who went {other_record}.
        The {team} move on to the next round.
  dethroned:
    headlines:
      always: |
        {other} dethrone the {team}
        There will be a new champion
        {city}'s reign is over
        Champions fall to the {other}
    notes:
      always: |
        The {team} were the defending champions.
        With that, the {team} give up the title that they won last season.
  title:
    headlines:
      always: |
        {team} are champions!
        {city} on top of the world
        The title goes to the {team}
        Start the parade, {city}
        Title number {titles} for the {team}
        {coach}'s {team} win it all
    notes:
      always: |
        It is the {nth} championship for the {team}, who went {record} in the regular season.
        The {team}, {record} in the regular season, now have {titles} titles.
  first_title:
    headlines:
      always: |
        {team} win their first title!
        A first banner for {city}
        Champions! {team} make history
        {city} has its first championship
      inaugural: |
        {team} are the league's first champions
        First name on the trophy: {team}
    notes:
      inaugural: |
        Whatever else happens, the {team} will always have been the league's first champions.
      always: |
        It is the first championship for the {team}, who went {record} in the regular season.
  repeat:
    headlines:
      always: |
        {team} do it again!
        Back to back for {city}
        The trophy stays in {city}
        {team} keep their crown
    notes:
      always: |
        The {team} have won two championships in a row, and {titles} in all.
  dynasty:
    headlines:
      always: |
        Call it a dynasty
        This is the age of the {team}
        {team} need a bigger trophy case
      with_gaps: |
        {count} titles in {span} years for {city}
      in_a_row: |
        {count} straight titles for the {team}
    notes:
      with_gaps: |
        The {team} have won {count} of the last {span} championships.
      in_a_row: |
        The {team} have won the last {count} championships.
  drought_ended:
    headlines:
      always: |
        The wait is over in {city}
        {team} are champions again, {years} years on
        {years} years of hurt end for the {team}
        At long last, {city}
    notes:
      always: |
        It is the first championship for the {team} since season {last}.
        The {team} had waited {years} years since their last title.
  runner_up:
    headlines:
      always: |
        So near, so far for the {team}
        A quiet flight home to {city}
        {team} are left to watch the confetti
      again: |
        Bridesmaids again: {team} lose a {nth} final
    notes:
      always: |
        The {team} went {record} and won the {conference}, but the last game got away.
        A {record} season and a run to the final will be some comfort in {city}, though not yet.
  matchup:
    headlines:
      always: |
        Next up: {team} against {other}
        {team}, {other} on a collision course
        {coach} and {other_coach} go back to the film room
        Win or go home for {city} and {other_city}
      final: |
        {team} and {other} will meet for the title
        And then there were two
    notes:
      beat_them: |
        The {team} ({record}) play the {other} ({other_record}) next. The {team} won their last meeting {score}.
      lost_to_them: |
        The {team} ({record}) play the {other} ({other_record}) next. The {other} won their last meeting {score}.
      tied_them: |
        The {team} ({record}) play the {other} ({other_record}) next. Their last meeting was a {score} tie.
