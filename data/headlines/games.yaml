# How a game went. {team} won it, and {other} lost it.
format: 1
topics:
  win:
    headlines:
      always: |
        {team} take care of {other}
        {city} has the measure of {other_city}
        {team} too much for {other}
        {team} turn back {other}, {score}
        {other} have no answer for {team}
        Honest day's work for the {team}
        {coach} gets the better of {other_coach}
        {team} put {other} away, {score}
        Chalk one up for {city}
      home: |
        {team} send {other} home empty-handed
        Home cooking suits the {team}
        {other} find no welcome in {city}
      road: |
        {team} help themselves in {other_city}
        Happy ride home for the {team}
        {team} make rude guests in {other_city}
      opener: |
        {team} start on the right foot
        Opening day belongs to {city}
        {team} are up and running
      wire_to_wire: |
        {team} never trail against {other}
        {other} never get their noses in front
        No catching up to do for the {team}
  close:
    headlines:
      always: |
        {team} edge {other}, {score}
        {team} squeak past {other}
        No fingernails left in {city}
        {other} fall just short
        {team} by a whisker
        Little in it, but {team} will take it
      one_point: |
        One point is plenty for the {team}
        {other} are a point short of everything
        {team} win by the width of a point
      road: |
        {team} slip out of {other_city} with a win
      home: |
        {city} breathes again after {score} escape
    notes:
      always: |
        In the end there was only a kick in it.
        Nobody left early.
        It could hardly have been tighter.
      regular: |
        The {other} will be thinking about this one all week.
  rout:
    headlines:
      always: |
        {team} flatten {other}, {score}
        No mercy from the {team}
        {other} buried by {margin}
        {city} runs riot
        {team} make short work of {other}
        Burn the film: {other} lose by {margin}
        {team} win in a landslide
        Long day for {other_coach} and the {other}
        It was no contest: {team} by {margin}
      home: |
        {other} wish they had stayed home
      road: |
        {team} empty the stands in {other_city}
      over_by_half: |
        {team} have it won by halftime
        Second half a formality for {city}
    notes:
      always: |
        The scoreboard operator had the hardest afternoon of anyone.
        It was every bit as one-sided as it sounds.
        The {other} will want to forget it, and coach {other_coach} will not let them.
        Coach {other_coach} has a {margin}-point defeat to explain.
        A gap of {margin} points leaves little to argue about.
  shutout:
    headlines:
      always: |
        {team} blank {other}
        Nothing doing for the {other}
        {defender} and the {team} slam the door
        {other} come away with a goose egg
        Not one point: {team} stifle {other}
        {city} pitches a shutout
        End zone closed to the {other}
    notes:
      always: |
        The {other} gained {other_yards} yards and had nothing to show for them.
        {defender} and the {city} defense did not give up so much as a field goal.
  comeback:
    headlines:
      always: |
        {team} climb out of a {deficit}-point hole
        Down {deficit}, {team} storm back
        {other} let a {deficit}-point lead slip
        {team} refuse to stay beaten
        Never count out {city}
        {passer} and the {team} come all the way back
        No lead is safe, {other} learn
      trailed_at_half: |
        What did {coach} say at halftime?
        A game of two halves goes to {city}
    notes:
      always: |
        The {team} had trailed by as many as {deficit}.
        At one stage the {other} led by {deficit} and looked safe.
        To do it the {team} had to wipe out a {deficit}-point deficit.
  late:
    headlines:
      always: |
        {team} save their best for last
        Fourth quarter turns it for {city}
        {other} fade in the fourth
        {team} finish the stronger
        Late push carries {team} past {other}
        {other} cannot close the deal
    notes:
      always: |
        The {team} were still behind when the fourth quarter began.
        The {other} took a lead into the last quarter and could not keep it.
  overtime:
    headlines:
      always: |
        {team} work overtime to beat {other}
        Four quarters not enough for {team} and {other}
        {city} wins it after hours
        {team} outlast {other} in overtime
        Extra football, extra heartache for {other_city}
        {team} take the long way to a win
        Overtime pays for the {team}
    notes:
      always: |
        It took overtime, after four quarters had ended {level} apiece.
        The game went to overtime with the teams level at {level}.
  shootout:
    headlines:
      always: |
        {team} outgun {other}, {score}
        Defenses take the day off
        {total} points, and {team} have the most
        {other} score {other_points} and still lose
        {city} wins the track meet
        Scoreboard overheats as {team} prevail
    notes:
      always: |
        The teams piled up {total} points between them.
        On most days {other_points} points would have been enough.
        Neither defense will enjoy the film.
  slugfest:
    headlines:
      always: |
        {team} win ugly, {score}
        Points at a premium as {city} prevails
        {team} grind down {other}
        One for the purists: {team} win {score}
        A little goes a long way for the {team}
        {defender} and the defense carry {city}
    notes:
      always: |
        The two teams managed {total} points between them.
        Neither offense will want to see the film.
  ground:
    headlines:
      always: |
        {runner} and the {team} run wild
        {team} run over {other}
        {city} takes the overland route
        {other} know what is coming, and cannot stop it
        {team} grind out {rushing} on the ground
        Legs do the work for {city}
    notes:
      always: |
        With {runner} leading the way, the {team} ran for {rushing} yards.
        The {team} kept it on the ground, to the tune of {rushing} yards.
        The {other} gave up {rushing} yards to {runner} and the other {city} backs.
        The {city} line cleared the way for {rushing} rushing yards.
  air:
    headlines:
      always: |
        {passer} picks {other} apart
        {team} take to the air
        {passer} throws for {passing} in {city} win
        {passer} and {receiver} put on a show
        {other} cannot ground {passer}
        Special delivery: {team} win by air
    notes:
      always: |
        Quarterback {passer} threw for {passing} yards.
        The {other} gave up {passing} yards to {passer} and his receivers.
  giveaways:
    headlines:
      always: |
        {other} give it away, and away again
        {team} feast on {giveaways} turnovers
        Butterfingers sink {other_city}
        {other} are too generous by half
        {team} say thank you {giveaways} times
    notes:
      always: |
        The {other} turned the ball over {giveaways} times.
        It is hard to win with {giveaways} turnovers, and the {other} did not.
  weather:
    headlines:
      rain: |
        {team} are singing in the rain
        {other} lose a wet one, {score}
        {city} wins the mud bath
        {team} weather the rain and the {other}
        Nothing dampens the {team}
      snow: |
        {team} plow past {other}
        {other} slip in the snow, {score}
        Cold comfort for {other_city}
        {team} keep their feet in the snow
      wind: |
        An ill wind for the {other}
        {team} sail home in a gale
        {other} blown off course
        {team} tame the wind and the {other}
    notes:
      rain: |
        The rain never let up.
        Both teams had a wet ball to contend with.
        It was a day for umbrellas and long cleats.
        The crowd sat it out in ponchos.
        By the end it was hard to tell the jerseys apart for mud.
      snow: |
        The yard lines had to be swept clear of snow.
        Snow fell from the kickoff to the gun.
        The snow made every cut a gamble.
      wind: |
        A stiff wind made an adventure of every ball in the air.
        The flags on the uprights stood straight out all day.
        The wind gave both kickers plenty to think about.
        Hats and programs blew across the field all afternoon.
  upset:
    headlines:
      always: |
        {team} stun {other}
        Nobody told the {team} they should lose
        {other} ambushed, {score}
        Form book shredded by {city}
        {team} topple mighty {other}
        Red faces in {other_city}
        Underdog {team} bite back
        Who saw that coming? {team} beat {other}
      road: |
        {team} silence {other_city}
      home: |
        {other} walk into a trap in {city}
    notes:
      by_record: |
        The {team} came in at {record_before}, and the {other} at {other_record_before}.
        Few gave a {record_before} team a chance against one that stood at {other_record_before}.
      by_ratings: |
        On paper the {other} were much the stronger team.
        The ratings all but promised this one to the {other}.
  tie:
    headlines:
      always: |
        {team} and {other} settle nothing
        All that for a {score} tie
        Honors even between {city} and {other_city}
        No winner, no loser, no smiles
        {team}, {other} share the spoils

  # The sentences that open, fill out and close the report of any game.
  result:
    notes:
      won home: |
        The {city} {team} beat the {other_city} {other} {score} at home.
        The {team} saw off the visiting {other} {score} in {city}.
        A home crowd watched the {team} defeat the {other_city} {other} {score}.
        The {other} came to {city} and lost {score} to the {team}.
        It finished {score} in {city}, with the {team} on top of the {other}.
        The {team} won {score} at home against the {other}.
      won road: |
        The {city} {team} beat the {other} {score} in {other_city}.
        The {team} went to {other_city} and defeated the {other} {score}.
        The {other} lost {score} at home to the {city} {team}.
        The visiting {team} got the better of the {other_city} {other}, {score}.
        The {team} came away from {other_city} with a {score} win over the {other}.
        A trip to face the {other} ended in a {score} win for the {team}.
      won neutral: |
        The {city} {team} beat the {other_city} {other} {score}.
        The {city} {team} defeated the {other_city} {other} {score} on neutral ground.
      on_seeding: |
        The {team} were still level with the {other} at {score} when overtime ran out, and were given the game as the higher seed.
      tied: |
        The {city} {team} and the {other_city} {other} played to a {score} tie.
        The {team} and the {other} finished level at {score}.
  flow:
    notes:
      led_at_half: |
        The {team} led {half} at halftime.
        It was {half} to the {team} at the break.
      trailed_at_half: |
        The {other} had led {half} at halftime.
        The {team} went in at the half trailing {half}.
      level_at_half: |
        It was {half} at halftime.
        Nothing separated them at the break.
  yards:
    notes:
      outgained: |
        The {team} outgained the {other} {yards} yards to {other_yards}.
        The yardage told the same story: {yards} for the {team}, {other_yards} for the {other}.
      was_outgained: |
        The {other} gained more yards, {other_yards} to {yards}, for all the good it did them.
        The {team} were outgained {other_yards} yards to {yards}, and will not care.
  route:
    notes:
      always: |
        The road to the final had led past the {first} and the {second}.
        The {team} had already put out the {first} and then the {second}.
  outlook:
    notes:
      regular: |
        The {team} are {record}, and the {other} {other_record}.
        That leaves {city} at {record} and {other_city} at {other_record}.
        The {team} ({record}) face the {next} next.
        Next for the {team}, now {record}, are the {next}.
      finale: |
        The {team} finish at {record}, and the {other} at {other_record}.
        {city} ends the regular season {record}, and {other_city} {other_record}.
