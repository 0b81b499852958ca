"""A league that can be played: the one way in for the window and the command line."""

from collections.abc import Callable, Sequence
from dataclasses import astuple, replace
from functools import cached_property
from pathlib import Path
from typing import Self

from gridiron.bots.bot import Bot, bot_named
from gridiron.engine.game import Game
from gridiron.engine.matchup import LOWEST_RATING, Matchup, Site
from gridiron.errors import InputError
from gridiron.league import offseason, progress
from gridiron.league.games import GameStats, Runner, interpreted
from gridiron.league.model import (
    LAST_WEEK,
    LeagueGame,
    Offseason,
    RatingCard,
    Round,
    Season,
    SeasonPhase,
    week_name,
)
from gridiron.league.offseason import LeagueConfig, builtin_config
from gridiron.league.open_game import OpenGame, unpacked
from gridiron.league.randomness import seed_for
from gridiron.league.reader import LeagueReader
from gridiron.league.stars.model import Contract, Talent, without_points
from gridiron.league.stars.tables import add_contracts
from gridiron.league.stars.talents import fitting, with_talents
from gridiron.league.storage import create_file
from gridiron.match.fixture import Fixture
from gridiron.match.match import Marks, Match, check_length, chosen_seed
from gridiron.match.replay import Replay, read_replay
from gridiron.rules import RuleSet
from gridiron.teams.storage import builtin_teams, teams_from_values, teams_to_values
from gridiron.teams.team import Teams, find_team

LONGEST_NAME = 40


class League(LeagueReader):
    """`League(path)` opens one. Every change is in the file by the time its method returns."""

    _open_game: OpenGame | None = None

    @classmethod
    def create(
        cls,
        path: Path,
        rules: RuleSet,
        teams: Teams | None = None,
        player: str | None = None,
        seed: int | None = None,
        name: str | None = None,
        config: LeagueConfig | None = None,
        talents: Sequence[Talent] = (),
    ) -> Self:
        """Start a league in a new file. The same arguments and seed give the same league.

        Its games are whole ones, since a situation to start from would favour one team. With
        `talents` it has stars, who are those of them that fit its rules.
        """
        rules = _from_the_toss(rules)
        teams = teams_from_values(teams_to_values(teams)) if teams else builtin_teams()
        player = None if player is None else find_team(teams, player).id
        seed = chosen_seed(seed)
        check_length(rules.name, rules.engine)
        words = "".join(each if each.isprintable() else " " for each in name or path.stem).split()
        name = " ".join(words)[:LONGEST_NAME] or "League"
        config = config or builtin_config()
        talents = fitting(rules, talents, config.stars.places) if talents and config.stars else ()
        settings = name, seed, player, rules, teams, config, talents
        create_file(path, lambda db: progress.found_league(db, *settings))
        return cls(path)

    def take_over(self, team: str | None) -> None:
        """Make a team the player's, or with None leave them all to the CPU."""
        with self.file.writing() as db:
            db.execute("UPDATE league SET player = ?", (team and self._check_team(team),))
        self.refresh()

    # Simulating. A game that the player has begun is finished by a bot from where it stands.

    def simulate_game(self, game: int, runner: Runner = interpreted) -> LeagueGame:
        """Simulate one of this week's games, if it is not over, and return its result."""
        if not self.game(game).over:
            self._simulate([self._due(game)], runner)
        return self.game(game)

    def simulate_season(
        self, runner: Runner = interpreted, on_week: Callable[[], None] = lambda: None
    ) -> Season:
        """Simulate up to the next championship. An offseason on the way is left to the CPU."""
        self.check_history()
        with self.file.writing():
            if self.status().phase == SeasonPhase.OFFSEASON:
                self.finish_offseason(spend=True)
            season = self.status().season
        # A week takes a second pass if another copy begins one of its games during the first.
        for _ in range(2 * LAST_WEEK + 1):
            games = self.pending()
            if not games or games[0].season != season:
                return self.seasons()[season - 1]
            self._simulate(games, runner)
            on_week()
        raise self.file.damaged("a game's result cannot be stored")

    # Playing.

    def fixture(self, game: LeagueGame, team: str) -> Fixture:
        """A game as the team with the cards sees it, whose stars bring perks and not points."""
        own, other = (self.team(each, game.season) for each in (team, game.opponent(team)))
        stars = self.contracts(game.season, team)
        own = replace(own, ratings=without_points(own.ratings, stars, game.season))
        if min(astuple(own.ratings)) < LOWEST_RATING:
            raise self.file.damaged("a star adds more than his team's rating")
        occasion = f"Season {game.season}, {week_name(game.week).lower()}"
        return Fixture((own, other), _site(game, team), game.weather, occasion)

    def start_game(self, game: int | None = None, team: str | None = None) -> Match:
        """Begin or resume one of this week's games. Call `keep` after each of its actions.

        By default it is the game in progress, or else the player's. The player holds the cards of
        `team`: by default their own if it is playing, or else the host.
        """
        self.refresh()
        begun = self.in_progress()
        if begun is not None and game not in (None, begun.id):
            raise InputError("Finish the game in progress before you start another.")
        if begun is not None:
            self._open_game = OpenGame.resume(self, begun)
            return self._open_game.match
        due = self.player_game() if game is None else self._due(game)
        if due is None:
            raise InputError("Your team has no game to play this week.")
        team = team or (self.player if self.player and self.player in due.teams else due.home)
        if team not in due.teams:
            raise InputError(f"{team!r} is not playing in that game.")
        talents = [contract.star.talent for contract in self.contracts(due.season, team)]
        rules = with_talents(self._rules_for(due), talents)
        seed, fixture = self._seed_for(due), self.fixture(due, team)
        marks = Marks(changed=self.rules_changed)
        game_begun = Game(rules.engine, seed, matchup=fixture.matchup())
        match = Match(rules, seed, game_begun, marks, fixture)
        self._open_game = OpenGame.begin(self, due, team, match)
        return match

    def keep(self, match: Match) -> None:
        """Save the open game. Once it is over, count it and keep its replay, all at once."""
        if self._open_game is None or self._open_game.match is not match:
            raise InputError(f"This game is not the one that is open in {self.name}.")
        self._open_game.keep()

    def replay(self, game: int) -> Replay:
        """A game that the player played."""
        found = self.query("SELECT save FROM replays WHERE game = ?", (game,))
        if not found:
            raise InputError("Only the games that you play have replays.")
        return read_replay(lambda: unpacked(found[0]["save"]), f"The replay in {self.path}")

    # The offseason.

    def buy(self, card: int) -> RatingCard:
        """Buy a card for the player's team, and return it turned over."""
        with self.file.writing() as db:
            own = self._open_offseason(self.player)
            chosen = next((each for each in own.cards if each.id == card), None)
            if chosen is None:
                raise InputError(f"There is no card {card} on offer.")
            if reason := offseason.refusal(own, chosen):
                raise InputError(reason)
            after = offseason.buy(self.seed, own, chosen)
            progress.record_purchases(db, own.season, own.team, after.purchases)
            return after.cards[own.cards.index(chosen)]

    def sign(self, star: int) -> Contract:
        """Sign a star who is on offer to the player's team."""
        with self.file.writing() as db:
            own = self._open_offseason(self.player)
            offer = next((each for each in own.star_offers if each.star.id == star), None)
            if offer is None:
                raise InputError(f"There is no star {star} on offer.")
            if reason := offseason.star_refusal(self.config, own, offer):
                raise InputError(reason)
            add_contracts(db, [offer])
            return offer

    def suggestion(self) -> RatingCard | None:
        """The card that the CPU would buy next for the player's team."""
        return offseason.cpu_choice(self.config, self._open_offseason(self.player))

    def finish_offseason(self, spend: bool = False) -> None:
        """Let the CPU's teams shop, and start the next season.

        What is left of the player's budget lapses, unless the CPU is to `spend` it for them.
        """
        with self.file.writing() as db:
            self.refresh()
            season, ratings = self.status().season, {}
            # The worst team shops first, since a star whom it signs is gone for the rest.
            worst_first = "SELECT team FROM team_seasons WHERE season = ? ORDER BY place DESC"
            for (team,) in db.execute(worst_first, (season,)).fetchall():
                its = self._open_offseason(team)
                if spend or team != self.player:
                    had, its = len(its.stars), offseason.cpu_spends(self.config, self.seed, its)
                    progress.record_purchases(db, season, team, its.purchases)
                    add_contracts(db, its.stars[had:])
                ratings[team] = its.own_ratings
            teams = [replace(team, ratings=ratings[team.id]) for team in self.teams()]
            db.execute("DELETE FROM cards WHERE season = ? AND gained IS NULL", (season,))
            progress.start_season(db, self.seed, season + 1, tuple(teams))

    @cached_property
    def _bot(self) -> Bot:
        return bot_named(self.config.bot)

    def _open_offseason(self, team: str | None) -> Offseason:
        if (status := self.status()).phase != SeasonPhase.OFFSEASON:
            raise InputError(f"It is not the offseason: it is {str(status).lower()}.")
        return self.offseason(self._check_team(team))

    def _due(self, game: int) -> LeagueGame:
        found = self.game(game)
        if found not in self.pending():
            raise InputError(f"That game {'is over' if found.over else 'is in a later week'}.")
        return found

    def _seed_for(self, game: LeagueGame) -> int:
        return seed_for(self.seed, "game", game.season, game.week, game.home)

    def _rules_for(self, game: LeagueGame) -> RuleSet:
        if game.round == Round.REGULAR:
            return self.rules
        periods = max(self.rules.engine.overtime.periods, self.config.playoff_overtimes)
        return self.rules.changed({"overtime.periods": periods})

    def _simulate(self, games: Sequence[LeagueGame], runner: Runner) -> None:
        """The games are of one week. They are played with no lock held, and stored together."""
        self.refresh()
        if (begun := self.in_progress()) and begun in games:
            open_game = OpenGame.resume(self, begun)
            open_game.match.finish_by_bot("game")
            open_game.keep()
        sides = {team.id: team.side() for team in self.teams(games[0].season)}
        rules, games = self._rules_for(games[0]).engine, [game for game in games if game != begun]
        kickoffs = []
        for game in games:
            pair, site = [sides[game.home], sides[game.away]], _site(game, game.home)
            matchup = Matchup(pair, site, game.weather, take_turns=True)
            kickoffs.append((matchup, self._seed_for(game)))
        played = runner(rules, self._bot, kickoffs)
        sheets = [GameStats.of_plays(plays, rules) for plays in played]
        with self.file.writing() as db:
            # Another copy may have begun one of them meanwhile.
            begun = self.in_progress()
            for game, sheet in zip(games, sheets, strict=True):
                if game != begun:
                    progress.record_game(db, self, game, sheet)


def _from_the_toss(rules: RuleSet) -> RuleSet:
    if not rules.engine.start.period:
        return rules
    return RuleSet.from_values(rules.name, rules.difficulty, {**rules.values, "start": {}})


def _site(game: LeagueGame, team: str) -> Site:
    return Site.NEUTRAL if game.neutral else Site.HOME if team == game.home else Site.AWAY
