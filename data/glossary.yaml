# The help screen's rules in brief and keys, and every term that the screen explains.
# A {name} comes from the rules in play: gridiron/ui/screens/learn/figures.py lists them.
# A term is found by its name and by each form under `also`, in any case, with or without a final s.
# In a form, # stands for any number. `only` lists the forms of a term whose name is an everyday word.
format: 1

rules:
  The aim: >-
    Score more points than the CPU {length}. Take the ball into the end zone for a touchdown
    ({touchdown}), or kick a field goal ({field_goal}).
  Matching: >-
    Pair two cards of {matching}, such as {pair}. {wild_rule}
  "{Downs}": >-
    The team with the ball has {downs} to gain {first_down}. A down is one play. Reaching the
    yellow line earns {count} more. Falling short gives the ball away.
  With the ball: >-
    Call {calls}, then {play_cards} cards to gain yards. {gains}
  Without the ball: >-
    Guess {guesses}. They start with a gain, and each match takes some back. On {guessed_call},
    they start with {right_start} if you guess right and {wrong_start} if not.
  When you are stuck: >-
    End the play and keep the result, or gamble on Big Play. The first press brings a card
    {card_odds} of the time.{extra_chain} Anything else ends the play, often badly.
  "{Last} down": >-
    It is your last try. Near their end zone, kick a field goal. Far from it, punt. With only a few
    yards to go, a run or a pass is worth the risk.
  The clock: >-
    It moves only when you act, so take your time. Late in a half, timeouts and hurry-up save time
    if you need points, and runs use it up if you lead.

# Among the rules in brief where the rules have them. Most are also a tip, when they first turn up.
extras:
  deck:
    title: The deck
    says: It has {deck}. It is shuffled afresh for each play.
  perk:
    title: Perks
    says: >-
      These rules have perks, which give or take yards or cards when a play suits them. Each is
      named as it fires. The Playbook says what they do.
  rouge:
    title: The rouge
    says: A punt or a missed field goal that dies in the end zone is a rouge. {rouge}
  overtime:
    title: Overtime
    says: "{overtime}"
  chain:
    title: Chains
    says: >-
      {chain} is a chain of two matches. Drag through it and let go, or pick each
      card. To stop short, pick the last one again.
  few_chains:
    title: Make each chain count
    says: >-
      {chains_allowed} So look for a long one before you start. With none left, no card can be
      played, unless Big Play buys one more.
  preview:
    title: Look ahead
    says: >-
      You can see the next {preview} of the deck. They refill the gaps when a chain ends, so it can
      pay to keep back a card, or a wild, that one of them will match.
  lock:
    title: Locked wilds
    says: >-
      A wild is locked until nothing else matches, so it is never wasted. Then put it between any
      two cards for a chain.
  edge:
    title: Edges
    says: >-
      Ratings, home field and weather can add or take away a slot, a wild, Big Play odds and yards
      on a kick. Each choice shows what is in force before you make it.
  kick:
    title: Kicks with cards
    says: >-
      You get {kick_slots} cards and no Big Play. Matches raise a field goal's odds, add yards to
      your punt or your return, and cut their return short.

keys:
  Cards: "1 to 9, 0, - and =: pick a card\nEnter: play the chain\nBackspace: undo a link\nEsc: put the cards down"
  When stuck: "B: Big Play\nE: end the play\nN: the details\nX: put a tip away"
  The coach: "C: coach on or off\nH: a hint, when it is off\nW: win chance on or off\nF5: restart the simulator"
  Call or guess: "R: run\nP: pass\n1 to 8: the rest of a playbook\nV: the perks in play"
  Other plays: "U: punt\nF: field goal\nM: Hail Mary\nO: show them all"
  The clock: "T: timeout\nY: hurry-up on or off\nS: spike\nK: kneel"
  Kickoffs: "Enter: kick deep, or ready\nO: onside kick"
  After a touchdown: "Enter: extra point\nG: go for two"
  A flag: "A: accept\nD: decline"
  Any screen: "Arrows or Tab: move the white ring\nEnter or Space: press what it is on"
  Help and pause: "F1: help\nEsc: pause, or go back\nPage Up, Page Down or the wheel: scroll the play-by-play"
  Sound and screen: "F10: mute\nF11: fullscreen"

terms:
  # The cards
  Match:
    also: [matches, matching]
    says: Two cards of {matching}, such as {pair}. Matches gain yards when you have the ball, and take yards back when you do not.
  Chain:
    also: [play chain, longest chain, link, linked]
    says: A row of cards in which each matches the one before. Every link counts as a match, so four cards make three, where two pairs make only two. {chain_limit}
  Chains left:
    also: [chain left, no chains left, last chain, out of chains, one more chain]
    says: How many more chains you may play on this down. {chains_allowed} When none is left, a Big Play that brings a card brings one more chain too.
  Preview:
    also: [next cards, deck empty]
    says: The next cards of the deck, face up, with the large one first. They refill the table from the left, and Big Play draws from them too. These rules show {shown}.
  Risk:
    also: [keep the ball safe, loses the ball]
    says: The odds that a play of yours which ends with no gain loses the ball. Here they are {stuffed_odds} on a run and {failed_odds} on a pass.{own_risk}
  Rank:
    also: [ace]
    says: A card's place in the order A 2 3 4 5 6 7 8 9 10 J Q K. {ace}
  Deck:
    says: It has {deck}. It is shuffled afresh for each play.
  Perk:
    also: [free card]
    says: A small rule that gives or takes yards or cards when a run or a pass suits it. The Playbook page of the help lists any that these rules have.
  Varying start:
    says: Yards that are drawn at the snap, and added to the play's gain whatever its matches. Only some rules have one.
  Wild:
    also: [wild card]
    says: A card that matches any other, even the penalty card. The deck has {wilds}, unless an edge or a perk adds or takes one.
  Locked wild:
    also: [locked, unlock]
    says: A wild that cannot be played while any other cards match, which saves it for when you are stuck. These rules {locking} lock wilds.
  Penalty card:
    says: A card that blocks its place on the table. Only the wild matches it. It costs no yards. The deck has {penalty_cards}.
  Big Play:
    also: [big play odds, gamble]
    says: A gamble for one more card, at {card_odds} on a play's first press before any edge.{extra_chain} Anything but a card ends the play, and may win or lose yards or the ball. Unlimited on offense; {defense_presses} a half on defense.
  Big Play event:
    also: [breakaway, second effort, driven back, wrapped up, big hit, broken tackle, blown coverage, yards won, yards lost, no change]
    says: What Big Play brings when it brings no card. It ends the play, and may add yards, take them away, draw a flag or turn the ball over.
  End play:
    also: [end the play, end anyway]
    says: Stop matching, and put the ball where it now stands.
  Guess:
    also: [guessed, guesses, right guess, wrong guess, they read it, they are fooled]
    says: The defense guesses the call. With the ball, you get {open_slots} cards if they guess wrong and {covered_slots} if right, before any edge or perk. Without it, a right guess leaves you fewer yards to take back.
  Slot:
    says: A place for a card on the table. "+1 slot" deals you one more card on this play, which means more matches, and "−1 slot" one fewer.
  Edge:
    only: ["edge +#", "edge −#", "edge #", no edge, with edge]
    says: Your rating less theirs on a run or a pass, with home field and weather added. Each point is a {slot_odds} chance of a slot and a {wild_odds} chance of a wild, for you or against you, and moves Big Play's odds by {edge_odds}. What it brings is shown before you choose.
  Rating:
    also: [run offense, pass offense, run defense, pass defense]
    says: How good a team is at one part of the game, from 1 to 20. The average is 10. An offense's rating meets the defense's, and the difference is an edge. Ratings never change what a match is worth.
  Special teams:
    says: The players who kick and return kicks. Each point of their rating above 10 adds {kick_point} yards to a kickoff, a punt or a field goal's range, and each point below takes as much away.
  Home field:
    also: [at home, are away, neutral ground]
    says: The crowd adds {home_points} to each of the home team's ratings. On neutral ground it helps neither team.
  Weather:
    also: [rain, snow, wind]
    says: It hampers both teams, so it works against you with the ball and for you without it. In rain, {rain}. In snow, {snow}. In wind, {wind}.
  Rewind:
    also: [take back]
    says: On defense, the other team starts with a gain and each of your matches takes some back. Nothing counts until the play ends, so even a touchdown can be undone.
  Stop:
    also: [stop them, stopped short]
    says: Holding the other team short of the yellow line. A stop on {last} down wins you the ball.
  CPU:
    says: The computer, which coaches the other team. It never sees your choice or the deck, but it remembers your last {memory} calls.
  Coach:
    only: [coach, hint, hints, quick hint]
    says: Your coach sees no more than you do. On a desktop, it tries each choice in hundreds of imagined games. C turns it on or off, and H asks it just once. A game in which it advised you stays out of your progress.
  Win chance:
    also: ["win #"]
    says: How often a skilled player would win from here, under these rules, teams and weather. At a level made for newcomers, it is how often a newcomer would. A tie counts as half. On a button, it is the chance after that choice. W hides it from the scoreboard.
  About the same:
    says: The gap between this choice and the coach's own is too small for its imagined games to tell them apart. Take whichever you like.
  Tendency:
    only: [their guess, their call]
    says: The true odds of the CPU's hidden choice. They come from the situation. Then the spot or their coach, and any habit of yours, add to them or take away.
  Difficulty:
    also: [rookie, veteran, champion]
    says: Rookie is the easiest, then veteran, then champion. The harder it is, the more matches you need for the same result.

  # The field and the downs
  Yard:
    also: [yd, yardage]
    says: The unit of distance, a little under a metre. The field is {field_length} long between the end zones.
  Yard line:
    also: [ball on, midfield, field position, territory]
    says: Where the ball is. The numbers rise from each end zone to {midfield} at midfield, and the team's name says whose half it is.
  End zone:
    also: [goal line, goal]
    says: The painted area at each end of the field, behind the goal line. Reach the other team's to score a touchdown. You always head right.
  Red zone:
    says: The last 20 yards before the end zone, where a score is likely.
  Down:
    also: [second down, third down, series]
    says: One play. The team with the ball has {downs} to gain {first_down}, or it loses the ball.
  Down and distance:
    also: ["1st & #", "2nd & #", "3rd & #", "4th & #", "5th & #", "6th & #"]
    says: Which try comes next, and the yards still needed for a first down. "2nd & 12" is the second try, with 12 yards to go.
  Goal to go:
    also: [1st & goal, 2nd & goal, 3rd & goal, 4th & goal, 5th & goal, 6th & goal, and goal]
    says: The end zone is nearer than a first down would be, so the team must score with the downs it has left.
  First down:
    also: [line to gain, yellow line, 1st down]
    says: Reach the yellow line and you earn a new series of {downs}, with the line moved {first_down} further on.
  Last down:
    also: [go for it, fourth down, 4th down, fourth-down, last try]
    says: The last try, which here is {last} down. A run or pass that falls short gives the other team the ball on the spot, so teams often punt or try a field goal.
  Measurement:
    also: [the chains, sticks, marker]
    says: The chains are the markers that show the line to gain. Officials measure with them on a close play, and "moving the chains" is making a first down.
  Line of scrimmage:
    also: [scrimmage, blue line, backfield]
    says: The blue line, where the play starts. The backfield is the ground behind it.
  Snap:
    also: [snapped, huddle]
    says: The start of a play, when the ball is put in motion. Before it, the team picks its play in a huddle.
  Drive:
    also: [possession, drive chart, time of possession]
    says: One team's turn with the ball, from winning it until it scores, kicks or loses it.
  Three and out:
    also: [three-and-out, two and out, two-and-out]
    says: A drive with no first down, which ends in a punt.
  Offense:
    says: The team with the ball. It tries to move the ball and score.
  Defense:
    also: [defender, defensive]
    says: The team without the ball. It tries to stop the offense and win the ball back.
  Sideline:
    also: [out of bounds]
    says: The long edge of the field. A play ends when the ball crosses it.

  # Plays
  Run:
    also: [rush, rushes, rushing, carry, carries, handoff, ground game]
    says: A player carries the ball. {run_gains}
  Pass:
    also: [passes, passing]
    says: A player throws the ball to another. {pass_gains}
  Complete:
    also: [completion, completed, reception]
    says: A pass that is caught. Yours needs {to_complete}.
  Incomplete:
    also: [incompletion]
    says: A pass that nobody catches. It gains nothing and uses up a down, but little time.
  Gain:
    also: [no gain, loss of, for a loss]
    says: The yards by which a play moved the ball forward. A loss moves it back; matches can push the other team back {max_loss} at most.
  Tackle:
    also: [tackled, tackler, tackling]
    says: Bringing down the player with the ball, which ends the play.
  Sack:
    also: [sacked]
    says: Tackling the passer before the throw, for a loss of yards.
  Scramble:
    also: [scrambled]
    says: The passer runs with the ball to get away from the defenders.
  Downfield:
    also: [upfield]
    says: Towards the end zone that the team with the ball is attacking.
  Official:
    also: [referee, whistle]
    says: One of the referees. Their whistle ends each play.
  Shutout:
    says: A game in which one team scores nothing.
  Blitz:
    also: [pass rush, pocket]
    says: Defenders charging at the passer, who shelters in a pocket of blockers.
  Coverage:
    also: [secondary]
    says: The defenders who follow the receivers, to keep them from catching a pass. After a kick, those who chase the returner.
  Hail Mary:
    says: One desperate throw to the end zone, from {hail_mary_range} or nearer. It needs no cards, and scores {hail_mary_odds} of the time.
  Kneel:
    also: [a knee, victory formation]
    says: Giving up a down and {kneel_loss} on purpose, to use up time safely when you lead.
  Spike:
    also: [spiked]
    says: Throwing the ball at the ground to stop the clock. It costs a down.
  Turnover:
    also: [giveaway, takeaway, ball lost, ball won]
    says: Losing the ball to the other team, by a fumble or an interception.
  Turnover on downs:
    also: [on downs, out of downs]
    says: Falling short of the yellow line on {last} down. The other team takes the ball where it lies.
  Fumble:
    also: [fumbled, recovered, recovery]
    says: A dropped ball. The team that recovers it keeps it.
  Interception:
    also: [intercepted, intercept, picked off, pick-six, pick six]
    says: A pass caught by the defense, whose team then has the ball. Run back for a touchdown, it is a pick-six.

  # Scores and kicks
  Touchdown:
    also: [td]
    says: Taking the ball into the other team's end zone. It is worth {touchdown}, and earns a try for more.
  Try:
    only: [the try, bonus try]
    says: The bonus play after a touchdown. Kick the extra point, or go for two.
  Extra point:
    also: [point after]
    says: A short kick after a touchdown, for {extra_point}. Here it {extra_point_odds}.
  Two-point try:
    also: [go for two, going for 2, going for two, two points, two-point, conversion]
    says: After a touchdown, one play with the cards in place of the kick. It is worth {two_point} or nothing. If they guess wrong, you need {two_point_matches}.
  Field goal:
    also: [fg, uprights, posts, goalposts, crossbar]
    says: A kick between the posts, for {field_goal}. The nearer you are, the better the odds. A miss gives the other team the ball.
  No good:
    says: A kick at the posts, or a two-point try, that failed.
  Safety:
    also: [safeties, free kick]
    says: The team with the ball is stopped in its own end zone. The other team gets {safety}, and then the ball by a free kick.
  Rouge:
    says: A punt or a missed field goal that dies in the end zone. {rouge}
  Kickoff:
    also: [kick off, kicks off, kick deep]
    says: The long kick to the other team that starts each half and follows each score.
  Onside kick:
    also: [onside]
    says: A short kickoff that the kickers try to win back. It works {onside_odds} of the time, so save it for when you are behind and late.
  Punt:
    also: [punted, punting]
    says: Kicking the ball away, usually on {last} down. The other team gets it, but much further from your end zone.
  Return:
    also: [returned, runback, run it back]
    says: Running the ball back after catching a kick or taking it from the other team.
  Touchback:
    says: The ball ends up in the end zone of the team receiving it, which starts from its own {touchback}.
  Fair catch:
    says: Catching a kick with a promise not to run, in return for not being tackled.
  Downed:
    says: A kick that the kicking team stops. The other team starts from that spot.

  # Fouls
  Penalty:
    also: [penalties, flag, foul, no play]
    says: An official throws a yellow flag when a rule is broken. The team at fault loses yards, and the down is usually played again.
  Accept or decline:
    also: [accept, accepted, decline, declined]
    says: The fouled team chooses. Accepting wipes the play out and takes the penalty's yards. Declining keeps the play.
  Half the distance:
    says: No penalty moves the ball more than halfway to the goal line.
  False start:
    says: A foul. A player on offense moved before the snap.
  Delay of game:
    says: A foul. The offense took too long to start the play.
  Offside:
    also: [encroachment]
    says: A foul. A defender crossed the line before the snap.
  Holding:
    also: [defensive holding]
    says: A foul. A player grabbed an opponent who did not have the ball.
  Illegal formation:
    says: A foul. The offense lined up in a way that the rules forbid.
  Pass interference:
    also: [offensive pass interference, interference]
    says: A foul. A player hindered an opponent who was trying to catch a pass.
  Too many men:
    says: A foul. A team had too many players on the field.

  # The clock
  Quarter:
    also: [1st quarter, 2nd quarter, 3rd quarter, 4th quarter, regulation]
    says: A game has four quarters of {quarter} on the game clock. Together they are regulation time.
  Half:
    also: [halftime, halves]
    says: Two quarters. At halftime the drive ends, timeouts and Big Plays are refilled, and play restarts with a kickoff.
  Clock:
    also: ["#:#"]
    says: Game time, in minutes and seconds. It counts down only when you act. A run takes about {run_seconds}, and a caught pass {complete_seconds}.
  Timeout:
    says: Stops the clock, saving the time that would run off before the next play. Each team has {timeouts} a half.
  Hurry-up:
    also: [no-huddle, no huddle]
    says: Starting each play quickly, to save time. It is allowed late in a half, or when you are behind in the second half.
  Clock warning:
    also: [one-minute warning, two-minute warning, three-minute warning, four-minute warning, five-minute warning, "#-minute warning", "#-second warning"]
    says: A free stop of the clock, late in a half. {warning}
  Overtime:
    also: [ot, "#ot", sudden death]
    says: It settles a level game. {overtime}
  Coin toss:
    also: [toss, to receive]
    says: It decides who gets the ball first. The other team gets it first after halftime.
  Final:
    says: The game is over, and this is the score.
  Box score:
    also: [line score]
    says: The game's figures for both teams. The line score gives the points by quarter.

  # Players
  Quarterback:
    also: [qb, passer]
    says: The player who leads the offense and throws the passes.
  Running back:
    also: [rb, runner, rusher, halfback, fullback]
    says: The player who usually carries the ball on a run.
  Receiver:
    also: [wr, wide receiver, tight end]
    says: A player who runs ahead to catch passes.
  Lineman:
    also: [linemen, blocker, offensive line]
    says: One of the big players at the line, who block opponents out of the ball's way.
  Linebacker:
    also: [lb, cornerback, cb]
    says: Linebackers defend just behind the line. Cornerbacks guard the receivers.
  Kicker:
    also: [punter, returner]
    says: The kicker takes kickoffs and field goals, the punter punts, and the returner runs kicks back.

  # The Gauntlet
  Gauntlet:
    also: ["stage #"]
    says: A run of short games, called stages. Finish one ahead, and you choose a reward. Win them all to open a new team and a harder rank.
  Boss:
    also: [bosses]
    says: The opponent in every third stage of the Gauntlet, who bends a rule. The map shows each from the start, so that you can prepare.
  Reward:
    also: [deck change, new play]
    says: A star, a new play or a change to the deck, which lasts the run. Each kind has few places. When they are full, an old one makes way.
  Roster:
    says: Your stars, and all else that bends a rule in this run. In a stage they sit above the field, and each lights up as its perk fires.
  Resting:
    also: [or rest, rested, rest the team]
    says: In the Gauntlet, taking no reward. You then start the game with the next boss some points better off. Rests add up.
  Rematch:
    also: [rematches]
    says: Another try at a stage of the Gauntlet that you lost or tied, with new deals. With none left, a loss ends the run.
