"""A league that can be played: the one way in for the window and the command line."""

import secrets
import zlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self

from gridiron.bots.roster import bot_named
from gridiron.engine.chance import MAX_SEED
from gridiron.engine.matchup import Matchup, Site
from gridiron.errors import InputError
from gridiron.league import offseason, progress, rows
from gridiron.league.almanac import Almanac
from gridiron.league.charter import Charter, builtin_charter
from gridiron.league.games import Referee, Sheet, interpreted
from gridiron.league.luck import seed_for
from gridiron.league.model import Card, LeagueGame, Offseason, Phase, Round, Season, week_name
from gridiron.league.storage import create_file
from gridiron.match.fixture import Fixture
from gridiron.match.match import NEW_SEEDS, Match
from gridiron.match.replay import Replay, replay_from_text
from gridiron.match.savefile import SaveWriter, match_from_text
from gridiron.rules import RuleSet
from gridiron.teams import Teams, builtin_teams, find_team, teams_from_values, teams_to_values

LONGEST_NAME = 40
STAMP_BYTES = 8
# A game is saved after every action, so speed matters more than size.
QUICK = 1


@dataclass(slots=True)
class _Sitting:
    """The game that this copy has open."""

    game: LeagueGame
    team: str
    writer: SaveWriter
    stamp: str


class League(Almanac):
    """`League(path)` opens one. Every change is in the file by the time its method returns."""

    _sitting: _Sitting | None = None

    @classmethod
    def create(
        cls,
        path: Path,
        rules: RuleSet,
        teams: Teams | None = None,
        player: str | None = None,
        seed: int | None = None,
        name: str | None = None,
        charter: Charter | None = None,
    ) -> Self:
        """Start a league in a new file. The same arguments and seed give the same league."""
        teams = teams_from_values(teams_to_values(teams)) if teams else builtin_teams()
        player = None if player is None else find_team(teams, player).id
        seed = secrets.randbelow(NEW_SEEDS) if seed is None else seed
        if not 0 <= seed <= MAX_SEED:
            raise InputError(f"The seed must be from 0 to {MAX_SEED}, not {seed}.")
        words = "".join(each if each.isprintable() else " " for each in name or path.stem).split()
        name = " ".join(words)[:LONGEST_NAME] or "League"
        settings = name, seed, player, rules, teams, charter or builtin_charter()
        create_file(path, lambda db: progress.found_league(db, *settings))
        return cls(path)

    def take_over(self, team: str | None) -> None:
        """Make a team the player's, or with None leave them all to the CPU."""
        with self.file.writing() as db:
            db.execute("UPDATE league SET player = ?", (team and self._check_team(team),))
        self.refresh()

    def change_rules(self, rules: RuleSet) -> None:
        """Play every game that has not begun under these rules."""
        with self.file.writing() as db:
            db.execute("UPDATE league SET rules = ?", (rows.rules_text(rules),))
        self.refresh()

    # Simulating. A game that the player has begun is finished by a bot from where it stands.

    def simulate_game(self, game: int) -> LeagueGame:
        """Simulate one of this week's games, if it is not over, and return its result."""
        if not self.game(game).over:
            self._simulate([self._due(game)], interpreted)
        return self.game(game)

    def simulate_week(
        self, referee: Referee = interpreted, but: str | None = None
    ) -> list[LeagueGame]:
        """Simulate what is left of this week, `but` one team's game, and return the results."""
        games = [game for game in self.pending() if but not in game.teams]
        if games:
            self._simulate(games, referee)
        return [self.game(game.id) for game in games]

    def simulate_season(
        self, referee: Referee = interpreted, on_week: Callable[[], None] = lambda: None
    ) -> Season:
        """Simulate up to the next championship. An offseason on the way is left to the CPU."""
        with self.file.writing():
            if self.status().phase == Phase.OFFSEASON:
                self.finish_offseason(spend=True)
            season = self.status().season
        while (games := self.pending()) and games[0].season == season:
            self._simulate(games, referee)
            on_week()
        return self.seasons()[season - 1]

    # Playing.

    def in_progress(self) -> LeagueGame | None:
        """The game that the player has begun and not finished."""
        saved = self.query("SELECT game FROM saves")
        return self.game(saved[0]["game"]) if saved else None

    def fixture(self, game: LeagueGame, team: str) -> Fixture:
        """A game as one of its teams sees it."""
        own, other = (self.team(each, game.season) for each in (team, game.opponent(team)))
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
            self._sitting = self._resume(begun)
            return self._sitting.writer.match
        due = self.player_game() if game is None else self._due(game)
        if due is None:
            raise InputError("Your team has no game to play this week.")
        team = team or (self.player if self.player and self.player in due.teams else due.home)
        if team not in due.teams:
            raise InputError(f"{team!r} is not playing in that game.")
        match = Match.new(self._rules_for(due), self._seed_for(due), self.fixture(due, team))
        sitting = _Sitting(due, team, SaveWriter(match), secrets.token_hex(STAMP_BYTES))
        with self.file.writing() as db:
            if self.in_progress() or self.game(due.id).over:
                raise self._overtaken()
            values = due.id, team, sitting.stamp, _packed(sitting)
            db.execute("INSERT INTO saves VALUES (?, ?, ?, ?)", values)
        self._sitting = sitting
        return match

    def keep(self, match: Match) -> None:
        """Save the open game. Once it is over, count it and keep its replay, all at once."""
        if self._sitting is None or self._sitting.writer.match is not match:
            raise InputError(f"This game is not the one that is open in {self.name}.")
        self._keep(self._sitting)

    def replay(self, game: int) -> Replay:
        """A game that the player played."""
        found = self.query("SELECT save FROM replays WHERE game = ?", (game,))
        if not found:
            raise InputError("Only the games that you play have replays.")
        source = f"The replay in {self.path}"
        return replay_from_text(_unpacked(found[0]["save"], source), source)

    # The offseason.

    def buy(self, card: int) -> Card:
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

    def suggestion(self) -> Card | None:
        """The card that the CPU would buy next for the player's team."""
        return offseason.cpu_choice(self.charter, self._open_offseason(self.player))

    def finish_offseason(self, spend: bool = False) -> None:
        """Let the CPU's teams shop, and start the next season.

        What is left of the player's budget lapses, unless the CPU is to `spend` it for them.
        """
        with self.file.writing() as db:
            self.refresh()
            season, teams = self.status().season, []
            for team in self.teams():
                its = self._open_offseason(team.id)
                if spend or team.id != self.player:
                    its = offseason.cpu_spends(self.charter, self.seed, its)
                    progress.record_purchases(db, season, team.id, its.purchases)
                teams.append(replace(team, ratings=its.ratings))
            db.execute("DELETE FROM cards WHERE season = ? AND gained IS NULL", (season,))
            progress.start_season(db, self.seed, season + 1, tuple(teams))

    def _open_offseason(self, team: str | None) -> Offseason:
        if (status := self.status()).phase != Phase.OFFSEASON:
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
        return self.rules.changed({"overtime.periods": self.charter.playoff_overtimes})

    def _simulate(self, games: Sequence[LeagueGame], referee: Referee) -> None:
        """The games are of one week. They are played with no lock held, and stored together."""
        self.refresh()
        if (begun := self.in_progress()) in games and begun:
            sitting = self._resume(begun)
            sitting.writer.match.finish_by_bot("game")
            self._keep(sitting)
        sides = {team.id: team.side() for team in self.teams(games[0].season)}
        rules, games = self._rules_for(games[0]).engine, [game for game in games if game != begun]
        kickoffs = []
        for game in games:
            pair, site = [sides[game.home], sides[game.away]], _site(game, game.home)
            matchup = Matchup(pair, site, game.weather, take_turns=True)
            kickoffs.append((matchup, self._seed_for(game)))
        played = referee(rules, bot_named(self.charter.bot), kickoffs)
        sheets = [Sheet.of_plays(plays, rules) for plays in played]
        with self.file.writing() as db:
            # Another copy may have begun one of them meanwhile.
            begun = self.in_progress()
            for game, sheet in zip(games, sheets, strict=True):
                if game != begun:
                    progress.record_game(db, self, game, sheet)

    def _resume(self, game: LeagueGame) -> _Sitting:
        found = self.query("SELECT team, stamp, save FROM saves WHERE game = ?", (game.id,))
        if not found:
            raise self._overtaken()
        team, stamp, save = found[0]
        source = f"The game in progress in {self.path}"
        try:
            match = match_from_text(_unpacked(save, source), source)
        except InputError as error:
            with self.file.writing() as db:
                db.execute("INSERT INTO damaged_saves SELECT game, save FROM saves")
                db.execute("DELETE FROM saves")
            raise InputError(f"{error} It is set aside, and will start again.") from error
        return _Sitting(game, team, SaveWriter(match), stamp)

    def _keep(self, sitting: _Sitting) -> None:
        if not sitting.stamp:
            return
        game, match, save = sitting.game, sitting.writer.match, _packed(sitting)
        stamp = "" if match.over else secrets.token_hex(STAMP_BYTES)
        with self.file.writing() as db:
            sql = "UPDATE saves SET stamp = ?, save = ? WHERE game = ? AND stamp = ?"
            if not db.execute(sql, (stamp, save, game.id, sitting.stamp)).rowcount:
                raise self._overtaken()
            if match.over:
                sheet = Sheet.of_events(match.events)
                sheet = sheet if sitting.team == game.home else sheet.swapped()
                progress.record_game(db, self, game, sheet, sitting.team)
                db.execute("INSERT INTO replays VALUES (?, ?)", (game.id, save))
                db.execute("DELETE FROM saves")
        sitting.stamp = stamp

    def _overtaken(self) -> InputError:
        return InputError(
            f"Another copy of Gridiron has moved on with this game in {self.path}, so it is not "
            "saved from here. Go back to the league to see where it stands."
        )


def _site(game: LeagueGame, team: str) -> Site:
    return Site.NEUTRAL if game.neutral else Site.HOME if team == game.home else Site.AWAY


def _packed(sitting: _Sitting) -> bytes:
    return zlib.compress(sitting.writer.text().encode(), QUICK)


def _unpacked(save: bytes, source: str) -> str:
    try:
        return zlib.decompress(save).decode()
    except (zlib.error, TypeError, UnicodeDecodeError) as error:
        raise InputError(f"{source} is damaged.") from error
