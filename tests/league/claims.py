"""What each topic and condition of the newspaper claims, worked out again from the results."""

from dataclasses import astuple
from functools import cache
from itertools import takewhile

from gridiron.league.newspaper.words import nth, number


class Past:
    """All of a league's games, read through its public methods alone."""

    def __init__(self, league):
        self.league = league
        self.seasons, self.standings = league.seasons(), cache(league.standings)
        self.games = [game for it in self.seasons for game in league.games(it.number)]
        self.stats = {
            (game.id, team): stats
            for game in self.games
            for team, stats in zip(game.teams, league.box_score(game.id).teams, strict=True)
        }
        rows = league.query("SELECT game, team, deficit FROM sides")
        self.deficits = {(game, team): deficit for game, team, deficit in rows}
        self.teams = {it.number: {t.id: t for t in league.teams(it.number)} for it in self.seasons}
        self.of = {team: [g for g in self.games if team in g.teams] for team in self.teams[1]}

    def mark(self, name, game, team):
        (points, allowed), stats = game.score_for(team), self.stats[game.id, team]
        return {
            "points": points,
            "margin": points - allowed,
            "deficit": self.deficits[game.id, team] * (points > allowed),
            "rushing": stats.rushing.yards,
            "passing": stats.passing_yards,
        }[name]


def letters(games, team):
    return "".join("W" if g.winner == team else "L" if g.winner else "T" for g in games)


class Screen:
    """An angle of one week, and the facts about its team."""

    def __init__(self, past, season, week, item, game):
        self.past, self.season, self.week, self.game = past, season, week, game
        self.team, self.blanks, self.conditions = item.team, item.blanks, item.conditions
        self.teams = past.teams[season]
        names = {team.name: key for key, team in self.teams.items()}
        self.other = names.get(self.blanks.get("other"))
        self.results = self.year(self.team)
        self.titles = [it.number for it in past.seasons[:season] if it.champion == self.team]
        if game:
            self.points, self.allowed = game.score_for(self.team)
            self.ours, self.theirs = (past.stats[game.id, it] for it in (self.team, self.other))
            self.deficit = past.deficits[game.id, self.team]
            self.half = sum(self.ours.line[:2]) - sum(self.theirs.line[:2])
            self.won = self.points > self.allowed
            met = [g for g in past.of[self.team] if self.other in g.teams and g.id <= game.id]
            self.meetings = letters(met, self.team)

    def played(self, team, season=None, week=None):
        season, week = season or self.season, self.week if week is None else week
        return [g for g in self.past.of[team] if g.season == season and g.week <= week]

    def year(self, team, season=None, week=None):
        return letters(self.played(team, season, week), team)

    def record(self, team, season=None, week=None):
        results = self.year(team, season, week)[:15]
        return "-".join(str(results.count(it)) for it in "WL" + "T" * ("T" in results))

    def worth(self, team):
        results = self.year(team)[:15]
        return 2 * results.count("W") + results.count("T")

    def run(self, results, letter):
        """Whether the results end in just as many of a letter as the blanks say."""
        length = len(list(takewhile(letter.__eq__, reversed(results))))
        return length >= 3 and (self.blanks["count"], self.blanks["nth"]) == (
            number(length),
            nth(length),
        )

    def broke_record(self, teams):
        [name] = self.conditions & {"points", "margin", "deficit", "rushing", "passing"}
        now = self.season, self.week
        old = max(
            self.past.mark(name, game, team)
            for team in teams
            for game in self.past.of[team]
            if (game.season, game.week) < now
        )
        figure = self.past.mark(name, self.game, self.team)
        return figure > old and (self.blanks["figure"], self.blanks["old"]) == (
            str(figure),
            str(old),
        )

    def rank(self, team=None, week=15):
        conference = self.teams[self.team].conference
        table = self.past.standings(conference, self.season, week)
        return [row.team for row in table].index(team or self.team) + 1

    def tops(self, measure):
        return measure(self.team) == max(map(measure, self.teams))

    def total(self, team, side):
        return sum(game.score_for(team)[side] for game in self.played(team, week=15))

    def gained(self, team):
        years = self.season, self.season - 1
        now, then = (sum(astuple(self.past.teams[year][team].ratings)) for year in years)
        return now - then

    def more_wins(self, team):
        return self.year(team, week=15).count("W") - self.year(team, self.season - 1, 15).count("W")

    def bought(self, bust):
        cards = self.past.league.offseason(self.team, self.season - 1).purchases
        told = self.blanks["card"], self.blanks["price"], bust
        return told in [(card.title.lower(), str(card.cost), card.bust) for card in cards]

    def team_of_star(self, season):
        teams = self.past.teams[season].values()
        return next((t.id for t in teams for it in t.stars if it.name == self.star.name), None)

    @property
    def star(self):
        return next(it for it in self.past.league.stars() if it.name == self.blanks["star_name"])

    def signed(self):
        signings = self.past.league.offseason(self.team, self.season - 1).signings
        return (self.star, self.blanks["price"]) in [(it.star, str(it.cost)) for it in signings]

    def meets_next(self):
        return self.other in self.played(self.team, week=self.week + 1)[-1].teams

    def last_meeting(self):
        return letters([g for g in self.played(self.team) if self.other in g.teams], self.team)[-1]

    def ranked(self):
        overall = self.teams[self.team].overall
        return self.blanks["nth"] == nth(
            1 + sum(it.overall > overall for it in self.teams.values())
        )

    @property
    def crowned(self):
        return self.week == 18 and self.game.winner == self.team

    @property
    def held_title(self):
        return self.season - 1 in self.titles


TOPICS = {
    "win": lambda s: s.won,
    "tie": lambda s: s.game.winner is None and s.points == s.allowed,
    "close": lambda s: 0 < s.points - s.allowed <= 3,
    "rout": lambda s: s.points - s.allowed >= 21,
    "shutout": lambda s: s.won and s.allowed == 0,
    "shootout": lambda s: s.won and s.allowed >= 30,
    "slugfest": lambda s: s.won and s.points + s.allowed < 20,
    "comeback": lambda s: s.won and int(s.blanks["deficit"]) == s.deficit > 10,
    "overtime": lambda s: s.won and int(s.blanks["level"]) == sum(s.theirs.line[:4]) < s.points,
    "late": lambda s: (
        s.won and len(s.ours.line) == 4 and sum(s.ours.line[:3]) < sum(s.theirs.line[:3])
    ),
    "weather": lambda s: s.won and s.game.weather.name.lower() in s.conditions,
    "ground": lambda s: s.won and s.ours.rushing.yards > max(200, s.ours.passing_yards),
    "air": lambda s: s.won and s.ours.passing_yards > max(200, s.ours.rushing.yards),
    "giveaways": lambda s: s.won and s.blanks["giveaways"] == number(s.theirs.turnovers),
    "upset": lambda s: s.won and s.teams[s.other].overall > s.teams[s.team].overall,
    "streak": lambda s: s.run(s.results, "W"),
    "skid": lambda s: s.run(s.results, "L"),
    "unbeaten": lambda s: s.run(s.results, "W") and set(s.results) == {"W"},
    "winless": lambda s: s.run(s.results, "L") and set(s.results) == {"L"},
    "streak_snapped": lambda s: s.results[-1] == "L" and s.run(s.results[:-1], "W"),
    "skid_snapped": lambda s: s.won and s.run(s.results[:-1], "L"),
    "first_loss": lambda s: s.results.lstrip("W") == "L" and s.run(s.results[:-1], "W"),
    "first_win": lambda s: s.results.lstrip("L") == "W" and s.run(s.results[:-1], "L"),
    "hex": lambda s: s.run(s.meetings, "W"),
    "hex_broken": lambda s: s.won and s.run(s.meetings[:-1], "L"),
    "team_record": lambda s: s.broke_record([s.team]),
    "league_record": lambda s: s.broke_record(s.teams),
    "clinched": lambda s: s.rank() <= 4,
    "top_seed": lambda s: s.rank() == 1,
    "eliminated": lambda s: s.rank() > 4,
    "leader": lambda s: (s.rank(week=s.week), s.rank(s.other, s.week)) == (1, 2),
    "bubble": lambda s: (s.rank(week=s.week), s.rank(s.other, s.week)) == (4, 5),
    "playoff_win": lambda s: s.week in (16, 17) and s.game.winner == s.team,
    "dethroned": lambda s: s.week > 15 and s.game.loser == s.team and s.held_title,
    "matchup": lambda s: s.meets_next(),
    "title": lambda s: s.crowned and s.blanks["titles"] == number(len(s.titles)),
    "first_title": lambda s: s.crowned and len(s.titles) == 1,
    "repeat": lambda s: s.crowned and s.held_title and s.season - 2 not in s.titles,
    "dynasty": lambda s: s.crowned and s.titles[-3] > s.season - 5,
    "drought_ended": lambda s: (
        s.crowned and int(s.blanks["years"]) == s.season - s.titles[-2] >= 10
    ),
    "drought": lambda s: int(s.blanks["years"]) == s.season - max(s.titles, default=0) >= 10,
    "runner_up": lambda s: s.past.seasons[s.season - 1].runner_up == s.team,
    "fell_short": lambda s: s.results[15:] in ("L", "WL") and s.other in s.played(s.team)[-1].teams,
    "cellar": lambda s: s.tops(lambda team: -s.worth(team)),
    "turnaround": lambda s: s.tops(s.more_wins) and s.more_wins(s.team) > 0,
    "collapse": lambda s: s.tops(lambda team: -s.more_wins(team)) and s.more_wins(s.team) < 0,
    "best_offense": lambda s: (
        int(s.blanks["figure"]) == s.total(s.team, 0) and s.tops(lambda team: s.total(team, 0))
    ),
    "best_defense": lambda s: (
        int(s.blanks["figure"]) == s.total(s.team, 1) and s.tops(lambda team: -s.total(team, 1))
    ),
    "favorite": lambda s: s.tops(lambda team: s.teams[team].overall),
    "long_shot": lambda s: s.tops(lambda team: -s.teams[team].overall),
    "prospects": lambda s: s.ranked(),
    "defending": lambda s: s.held_title and s.ranked(),
    "opener": lambda s: s.played(s.team, week=1)[0].teams == (s.team, s.other),
    "best_unit": lambda s: (
        getattr(s.teams[s.team].ratings, s.blanks["rating"].replace(" ", "_"))
        == int(s.blanks["figure"])
    ),
    "gambler": lambda s: s.teams[s.team].coach.leanings.boldness > 0,
    "improved": lambda s: (
        s.tops(s.gained) and s.blanks["gain"] == f"{number(s.gained(s.team))} points"
    ),
    "declined": lambda s: s.tops(lambda team: -s.gained(team)) and s.gained(s.team) < 0,
    "signing": lambda s: s.signed() and s.team_of_star(s.season) == s.team,
    "retirement": lambda s: (
        s.star.last_season == s.season - 1 and s.team_of_star(s.season - 1) == s.team
    ),
    "hit": lambda s: s.bought(bust=False),
    "bust": lambda s: s.bought(bust=True),
}

CONDITIONS = {
    "stays": lambda s: s.team_of_star(s.season - 1) == s.team,
    "moves": lambda s: s.team_of_star(s.season - 1) == s.other != s.team,
    "newcomer": lambda s: s.team_of_star(s.season - 1) is None,
    "rookie": lambda s: s.blanks["age"] == "22",
    "won": lambda s: s.won,
    "lost": lambda s: s.points < s.allowed,
    "home": lambda s: s.game.home == s.team and s.week < 18,
    "road": lambda s: s.game.away == s.team and s.week < 18,
    "one_point": lambda s: s.points == s.allowed + 1,
    "wire_to_wire": lambda s: s.deficit == 0,
    "led_at_half": lambda s: s.half > 0,
    "trailed_at_half": lambda s: s.half < 0,
    "level_at_half": lambda s: s.half == 0,
    "over_by_half": lambda s: s.half > 21,
    "outgained": lambda s: s.ours.total_yards > s.theirs.total_yards,
    "was_outgained": lambda s: s.ours.total_yards < s.theirs.total_yards,
    "by_record": lambda s: s.blanks["other_record_before"] == s.record(s.other, week=s.week - 1),
    "out_of_reach": lambda s: all(
        s.worth(rival) + 2 * (15 - s.week) < s.worth(s.team)
        for rival, team in s.teams.items()
        if rival != s.team and team.conference == s.teams[s.team].conference
    ),
    "alone": lambda s: s.worth(s.team) > s.worth(s.other),
    "shared": lambda s: s.worth(s.team) == s.worth(s.other),
    "higher_seed": lambda s: s.rank() < s.rank(s.other),
    "lower_seed": lambda s: s.rank() > s.rank(s.other),
    "to_final": lambda s: s.week == 17,
    "final": lambda s: s.week == 17,
    "beat_them": lambda s: s.last_meeting() == "W",
    "lost_to_them": lambda s: s.last_meeting() == "L",
    "tied_them": lambda s: s.last_meeting() == "T",
    "inaugural": lambda s: s.season == 1,
    "in_a_row": lambda s: s.titles[-3:] == [s.season - 2, s.season - 1, s.season],
    "never": lambda s: not s.titles,
    "again": lambda s: s.team in [it.runner_up for it in s.past.seasons[: s.season - 1]],
}
