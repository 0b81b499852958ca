"""Everything that can be read from a league. Opening one loads none of its history."""

import sqlite3
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Any, Self

from gridiron.engine.matchup import Ratings
from gridiron.errors import InputError
from gridiron.league import rows
from gridiron.league.model import (
    LAST_WEEK,
    PLAYOFF_PLACES,
    RATINGS,
    TEAM_COUNT,
    WEEKS,
    LeagueGame,
    Offseason,
    Season,
    SeasonPhase,
    Standing,
    Status,
)
from gridiron.league.offseason import LeagueConfig
from gridiron.league.standings import standings
from gridiron.league.stars import careers, tables
from gridiron.league.stars.model import Contract, LeagueStar
from gridiron.league.storage import LeagueFile, audit
from gridiron.match.box_score import BoxScore
from gridiron.match.save_file import read_rules
from gridiron.rules import RuleSet
from gridiron.storage.json_files import from_json
from gridiron.teams.team import Team, Teams


def read_status(db: sqlite3.Connection) -> Status:
    latest = "SELECT season, champion FROM seasons ORDER BY season DESC LIMIT 1"
    season, champion = db.execute(latest).fetchone()
    if champion is not None:
        return Status(season, LAST_WEEK, SeasonPhase.OFFSEASON)
    waiting = "SELECT min(week) FROM games WHERE season = ? AND home_points IS NULL"
    week = rows.whole(db.execute(waiting, (season,)).fetchone()[0])
    if not 1 <= week <= LAST_WEEK:
        raise ValueError(f"there is no week {week}")
    return Status(season, week, SeasonPhase.SEASON if week <= WEEKS else SeasonPhase.PLAYOFFS)


@lru_cache(maxsize=4 * TEAM_COUNT)
def _team(data: str) -> Team:
    """Most leagues have the same teams, so a list of them checks each only once."""
    return Team.from_values(from_json(data))


class LeagueReader:
    """A `season` left out is the current one. Any method may raise InputError."""

    name: str
    seed: int
    # The id of the player's team, if there is one.
    player: str | None
    rules: RuleSet
    # Whether they differed, when the league began, from the rule set whose name they bear.
    rules_changed: bool

    def __init__(self, path: Path) -> None:
        self.path = path
        self.file = LeagueFile(path)
        self._rules_text = None
        self._audited = False
        try:
            with self.file.reading() as db:
                found = db.execute("SELECT id, data FROM teams ORDER BY position").fetchall()
                self._founders = {key: self._founder(key, data) for key, data in found}
                config = from_json(db.execute("SELECT charter FROM league").fetchone()[0])
                self.config = LeagueConfig.model_validate(config)
                # There are none in a league without stars.
                self.talents = tables.read_talents(db)
                self.refresh()
                # Each team's conference, by its id.
                self.conference_of = {team.id: team.conference for team in self.teams()}
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        self.file.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def refresh(self) -> None:
        """Take in any change of team or rules that another copy has made."""
        with self.file.reading() as db:
            row = db.execute(
                "SELECT name, seed, player, rules, rules_changed FROM league"
            ).fetchone()
            self.name, self.seed = str(row["name"]), rows.whole(row["seed"])
            self.player = row["player"] and self._founders[row["player"]].id
            self.rules_changed = bool(row["rules_changed"])
            if row["rules"] != self._rules_text:
                self.rules, self._rules_text = read_rules(from_json(row["rules"])), row["rules"]

    def check_history(self) -> None:
        """Whatever reads the whole history calls this first. It reads every row, once."""
        if not self._audited:
            audit(self.file)
            self._audited = True

    def query(self, sql: str, values: Sequence[object] | dict[str, Any] = ()) -> list[sqlite3.Row]:
        """Ask anything of the tables in data/sql/tables.sql. It cannot change them."""
        return self.file.query(sql, values)

    def status(self) -> Status:
        with self.file.reading() as db:
            return read_status(db)

    @property
    def conferences(self) -> list[str]:
        return list(dict.fromkeys(self.conference_of.values()))

    def teams(self, season: int | None = None) -> Teams:
        """The teams, with the ratings and the stars that they had in a season."""
        return self._as_in(season, self._founders)

    def team(self, team: str, season: int | None = None) -> Team:
        return self._as_in(season, [self._check_team(team)])[0]

    def _as_in(self, season: int | None, teams: Iterable[str]) -> Teams:
        with self.file.reading():
            ratings = self.ratings(season)
            contracts = self.contracts(self._season(season)) if self.talents else []
        return tuple(
            replace(
                self._founders[key],
                ratings=ratings[key],
                stars=tuple(it.star.cast() for it in contracts if it.team == key),
            )
            for key in teams
        )

    def stars(self) -> list[LeagueStar]:
        """Every star that the league has had."""
        with self.file.reading() as db:
            return tables.read_stars(db, self.talents, None)

    def contracts(self, season: int | None, team: str | None = None) -> list[Contract]:
        """Those that take in a season, which may be still to come. With None, every one."""
        with self.file.reading() as db:
            found = tables.read_contracts(db, self.talents, season, team)
        if any(contract.team not in self._founders for contract in found):
            raise self.file.damaged("a star plays for a team that it lacks")
        return found

    def ratings(self, season: int | None = None) -> dict[str, Ratings]:
        with self.file.reading() as db:
            sql = "SELECT * FROM team_seasons WHERE season = ?"
            found = {row["team"]: row for row in db.execute(sql, (self._season(season),))}
            if len(found) != TEAM_COUNT:
                raise self.file.damaged("a team is missing")
            return {team: rows.ratings_of(found[team]) for team in self._founders}

    def seasons(self) -> list[Season]:
        """The finished seasons, the oldest first."""
        sql = "SELECT season, champion, runner_up FROM seasons WHERE champion IS NOT NULL"
        with self.file.reading() as db:
            return [
                Season(season, self._founders[champion].id, self._founders[runner_up].id)
                for season, champion, runner_up in db.execute(f"{sql} ORDER BY season")
            ]

    def games(
        self, season: int | None = None, week: int | None = None, team: str | None = None
    ) -> list[LeagueGame]:
        """A season's games in order, played or not. A playoff round is there once it is set."""
        sql = """SELECT * FROM games WHERE season = ?1 AND (?2 IS NULL OR week = ?2)
            AND (?3 IS NULL OR ?3 IN (home, away)) ORDER BY week, id"""
        with self.file.reading() as db:
            return [self._game(row) for row in db.execute(sql, (self._season(season), week, team))]

    def game(self, game: int) -> LeagueGame:
        with self.file.reading() as db:
            row = db.execute("SELECT * FROM games WHERE id = ?", (game,)).fetchone()
            if row is None:
                raise InputError(f"{self.path} has no game {game}.")
            return self._game(row)

    def pending(self) -> list[LeagueGame]:
        """This week's games that are not over. There are none in the offseason."""
        with self.file.reading():
            season, week, _ = self.status()
            return [game for game in self.games(season, week) if not game.over]

    def player_game(self) -> LeagueGame | None:
        """The game that the player's team has yet to finish this week."""
        return next((game for game in self.pending() if self.player in game.teams), None)

    def in_progress(self) -> LeagueGame | None:
        """The game that the player has begun and not finished."""
        with self.file.reading() as db:
            saved = db.execute("SELECT game FROM saves").fetchone()
            return self.game(saved["game"]) if saved else None

    def standings(
        self, conference: str | None = None, season: int | None = None, week: int = WEEKS
    ) -> list[Standing]:
        """The table of a conference, or of all the teams, after a `week` of a season."""
        games = [game for game in self.games(season) if game.week <= week]
        return standings(games, self.conference_of, self.seed, conference)

    def seeds(self, season: int | None = None) -> dict[str, list[str]]:
        """Each conference's playoff teams, the best first: as things stand, until week 15 ends."""
        tables = {name: self.standings(name, season) for name in self.conferences}
        return {name: [row.team for row in each[:PLAYOFF_PLACES]] for name, each in tables.items()}

    def bracket(self, season: int | None = None) -> list[list[LeagueGame]]:
        """The three playoff rounds' games. A round that is not set yet is empty."""
        games = self.games(season)
        weeks = range(WEEKS + 1, LAST_WEEK + 1)
        return [[game for game in games if game.week == week] for week in weeks]

    def box_score(self, game: int) -> BoxScore:
        """A finished game's statistics, the home team's first. It has none of the cards'."""
        with self.file.reading() as db:
            found = self.game(game)
            if not found.over:
                raise InputError("That game has not been played yet.")
            sql = "SELECT * FROM sides WHERE game = ?"
            stats = {row["team"]: rows.stats_of(row) for row in db.execute(sql, (game,))}
            return BoxScore((stats[found.home], stats[found.away]), downs=self.rules.engine.downs)

    def offseason(self, team: str | None = None, season: int | None = None) -> Offseason:
        """A team's offseason after a finished season. The team left out is the player's."""
        team = self._check_team(team or self.player)
        with self.file.reading() as db:
            key, where = (self._season(season), team), "WHERE season = ? AND team = ?"
            row = db.execute(f"SELECT * FROM offseasons {where}", key).fetchone()
            if row is None:
                raise InputError(f"Season {key[0]} is not over, so it has no offseason yet.")
            past = db.execute(f"SELECT * FROM team_seasons {where}", key).fetchone()
            cards = db.execute(f"SELECT * FROM cards {where} ORDER BY id", key)
            found = Offseason(
                *key,
                place=rows.whole(past["place"]),
                base_budget=rows.whole(row["base_budget"]),
                extra_budget=rows.whole(row["extra_budget"]),
                before=rows.ratings_of(past),
                drift={name: rows.whole(row[name]) for name in RATINGS},
                cards=tuple(map(rows.card_of, cards)),
                last_stars=tuple(self.contracts(key[0], team)),
                stars=tuple(self.contracts(key[0] + 1, team)),
            )
            return replace(found, star_offers=self._star_offers(db, found))

    def _star_offers(self, db: sqlite3.Connection, own: Offseason) -> tuple[Contract, ...]:
        """A star whom the team has just signed keeps his place among them."""
        if not (self.talents and self.config.stars) or own.season != self._season(None):
            return ()
        coming = own.season + 1
        taken = {it.star.id for it in self.contracts(coming) if it not in own.signings}
        free = [it for it in tables.read_stars(db, self.talents, coming) if it.id not in taken]
        last = [contract.star for contract in own.last_stars]
        return careers.offers(self.config.stars, self.seed, coming, own.team, free, last)

    def _founder(self, key: str, data: str) -> Team:
        try:
            return replace(_team(data), id=key)
        except InputError as error:
            raise self.file.damaged("one of its teams is not valid") from error

    def _game(self, row: sqlite3.Row) -> LeagueGame:
        game = rows.game_of(row)
        if not self._founders.keys() >= {*game.teams} or game.winner not in (*game.teams, None):
            raise self.file.damaged(f"game {game.id} names the wrong teams")
        return game

    def _check_team(self, team: str | None) -> str:
        if team is None:
            raise InputError(f"You have no team in {self.name}. Take one over first.")
        if team not in self._founders:
            raise InputError(f"{self.name} has no team {team!r}.")
        return team

    def _season(self, season: int | None) -> int:
        with self.file.reading() as db:
            latest = rows.whole(db.execute("SELECT max(season) FROM seasons").fetchone()[0])
        if season is not None and not 1 <= season <= latest:
            raise InputError(f"{self.name} has no season {season}: its latest is {latest}.")
        return season or latest
