# How a league's teams change from year to year. A new league keeps its own copy of this file.
format: 1

# The bot that holds the cards in a simulated game, for each team in turn.
bot: skilled

# A playoff game has at least this many periods, or rounds, of the rules' overtime. If it is still
# level, the higher seed wins.
playoff_overtimes: 10

# What happens to each rating before any card is bought, in rating points.
drift:
  pull: 0.25         # the share of its distance from average that a rating loses
  levelling: 0.75    # and the share of the whole league's distance, which stops inflation
  ageing: 0.8        # what every rating loses, which the cards win back
  team_swing: 1.05   # the standard deviation of the luck that a team's five ratings share
  rating_swing: 1.7  # and of each rating's own luck

# The best team of the regular season has `base` to spend, and each place below it adds `per_place`.
budget: {base: 30, per_place: 2}

cards:
  offers: 7  # for each rating
  # So many of them are sure to be within the team's budget, each with a different gain.
  within_reach: 3
  # Each card draws one of these gains with its price, and one of these odds of going bust.
  prices:
    - {gain: 1, price: 12}
    - {gain: 1, price: 12}
    - {gain: 2, price: 26}
    - {gain: 2, price: 26}
    - {gain: 3, price: 42}
    - {gain: 4, price: 60}
  bust_odds: [0.05, 0.1, 0.2, 0.3, 0.4, 0.5]
  # The price is cut by the odds of a bust, then moved by up to this share either way.
  haggle: 0.2
  titles:
    run_offense: [Bruising fullback, Rookie tailback, Pulling guard, Veteran center,
      Blocking tight end, Line coach, Third-down back, Sled drills, Option playbook]
    pass_offense: [Deep threat, Slot receiver, Blind-side tackle, Quarterback coach,
      Rookie passer, Sure-handed end, Route camp, Film room, Spread playbook]
    run_defense: [Nose tackle, Middle linebacker, Box safety, Edge setter,
      Tackling camp, Weight room, Veteran end, Rookie thumper, Gap scheme]
    pass_defense: [Shutdown corner, Ball hawk, Edge rusher, Nickel back,
      Secondary coach, Blitz package, Rookie corner, Veteran safety, Zone scheme]
    special_teams: [Big-leg kicker, Corner punter, Return ace, Long snapper,
      Fast gunner, Kicking coach, Steady holder, Coverage drills, Rugby convert]

# How a CPU team values a card: the gain that it expects, for the cost, times the rating's worth.
cpu:
  worth:
    {run_offense: 1.1, pass_offense: 1.0, run_defense: 1.1, pass_defense: 1.0, special_teams: 0.9}
  need: 0.03  # each point that a rating is below average adds this share to its worth

# These matter only in a league that has stars.
stars:
  places: 2   # on each team
  offers: 4   # to each team, in an offseason
  seasons: 3  # in a contract, unless the star retires sooner
  # A star's last season is at an age between the last two.
  ages: {rookie: 22, retiring_from: 31, retiring_by: 35}
  # What he adds to a rating at each age, from a rookie's. The last goes for any later age.
  points: [3, 4, 5, 6, 7, 7, 6, 6, 5, 4, 4, 3, 2]
  # A contract costs so much for each season and each point, moved by up to `haggle` either way.
  fees: {season: 4, point: 1, haggle: 0.15}
  ratings: {QB: pass_offense, WR: pass_offense, RB: run_offense, FB: run_offense, TE: run_offense,
    OL: run_offense, DL: run_defense, LB: run_defense, CB: pass_defense, S: pass_defense}
  # The rookies' names. Every person is fictional.
  first_names: [Abel, Arlo, Basil, Booker, Cato, Clem, Dario, Denzel, Eamon, Enzo, Ezra, Finn,
    Gideon, Hollis, Hugo, Ike, Isidore, Jalen, Jonah, Kai, Kofi, Lamar, Leander, Lucan, Malachi,
    Mateo, Ned, Oren, Percy, Quincy, Reuben, Roscoe, Sione, Tariq, Tobias, Ulric, Wendell, Yusuf]
  surnames: [Achterberg, Adeyinka, Ashgrove, Balewa, Barrowman, Bellwether, Blackthorn, Bramlett,
    Cardoza, Carraway, Coldwater, Crowhurst, Dalgleish, Danforth, Delacroix, Drumheller, Eastlake,
    Ekwueme, Escalante, Fairweather, Faleolo, Featherstone, Fontaine, Galloway, Gallowglass,
    Greenhalgh, Haverford, Hightower, Holloway, Ibarra, Ironside, Iwasaki, Jellicoe, Kalani,
    Kettleby, Kowalczyk, Lachance, Larkspur, Lockridge, Longacre, Mabry, Makepeace, Montalvo,
    Nettleton, Nightingale, Nwosu, Oakhurst, Obuya, Paloma, Pendergast, Pettibone, Quarrie,
    Rademaker, Redfern, Rosewater, Saltonstall, Sandoval, Silverthorn, Stonebridge, Sweetwater,
    Talavera, Thistlewood, Tolliver, Umeh, Valcourt, Vandermeer, Wexford, Whitlock, Yarrow, Zamora]
