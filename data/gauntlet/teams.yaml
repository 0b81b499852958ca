# The builds, the starting teams and the ranks. docs/gauntlet-files.md explains the keys.
format: 1

builds:
  ground: {name: Ground Game, text: "Run the ball, and fill the deck with clubs."}
  air: {name: Air Show, text: "Throw the ball, and make the red cards pay."}
  chains: {name: Long Chains, text: Thin the deck until the chains never end.}
  takeaways: {name: Takeaways, text: Win on defense by taking the ball.}
  court: {name: Royal Court, text: "Jacks, queens, kings and aces do the work."}
  wild: {name: Wild Side, text: "More wilds, and a thumb on Big Play."}
  film: {name: Film Room, text: "See what is coming, and outguess them."}

teams:
  all_rounders:
    name: All-Rounders
    text: No weakness, and a wild in hand when the drive is on the line.
    team: herons
    perks:
      last_chance:
        when: {at: deal, down: 3}
        then: {wilds: 1}
  maulers:
    name: Maulers
    text: They run until you beg, and throw only when they must.
    team: bison
    build: ground
    perks:
      big_line:
        when: {at: match, side: offense, kind: run, suit: black}
        then: {yards: 1}
      stone_hands:
        when: {at: deal, side: offense, kind: pass, down: 3}
        then: {slots: -1}
  high_flyers:
    name: High Flyers
    text: Every game is a shootout. Nobody here likes to tackle.
    team: comets
    build: air
    perks:
      live_arm:
        when: {at: chain, side: offense, kind: pass, length: {least: 4}}
        then: {times: 2}
      soft_middle:
        when: {at: deal, side: defense, kind: run}
        then: {slots: -1}
  bandits:
    name: Bandits
    text: The defense scores the points. The offense tries to stay out of the way.
    team: scorpions
    build: takeaways
    perks:
      swarm:
        when: {at: chain, side: defense, length: {least: 4}}
        then: {turnover_odds: 0.09}
      plodding:
        when: {at: deal, side: offense, down: 3}
        then: {slots: -1}
  walk_ons:
    name: Walk-Ons
    text: No big names, no face cards, and no faith in luck.
    team: owls
    build: chains
    deck: {remove: [J, Q, K]}
    perks:
      no_luck:
        when: {at: match, rank: wild}
        then: {yards: -10}

ranks:
  rookie:
    name: Rookie
    text: You can afford one bad day.
    rematches: 1
  starter:
    name: Starter
    text: They dig in near their goal line.
    rematches: 1
    perks:
      dug_in:
        when: {at: deal, side: offense, yards_to_goal: {most: 15}}
        then: {slots: -1}
  captain:
    name: Captain
    text: They dig in, and they rise to a third down.
    rematches: 1
    perks:
      dug_in_deep:
        when: {at: deal, side: offense, yards_to_goal: {most: 15}}
        then: {slots: -1}
      no_mercy:
        when: {at: deal, side: defense, down: 3}
        then: {slots: -1}
  all_star:
    name: All-Star
    text: All of that, and one loss ends the run.
    perks:
      dug_in_deeper:
        when: {at: deal, side: offense, yards_to_goal: {most: 15}}
        then: {slots: -1}
      no_pity:
        when: {at: deal, side: defense, down: 3}
        then: {slots: -1}
  legend:
    name: Legend
    text: They fight hardest when you are ahead. One loss ends the run.
    perks:
      dug_in_deepest:
        when: {at: deal, side: offense, yards_to_goal: {most: 15}}
        then: {slots: -1}
      no_quarter:
        when: {at: deal, side: defense, down: 3}
        then: {slots: -1}
      never_beaten:
        when: {at: deal, side: defense, down: 1, lead: {least: 1}}
        then: {slots: -1, yards: -2}
