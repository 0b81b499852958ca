"""One game, a choice at a time."""

from gridiron.api.arguments import PathLike, RulesLike, Start, choice_from, rules_from, whole
from gridiron.engine import game
from gridiron.engine.chance import MAX_GAME, MAX_SEED
from gridiron.tools.run.public_bots import BuiltInBots
from gridiron.tools.run.public_view import SteppedGame
from gridiron.tools.run.simulation import check_range


class Game(SteppedGame):
    """A game that is either waiting for the player or over.

    `number` picks one of a seed's games. A simulation plays numbers 0, 1, 2 and so on.
    """

    def __init__(
        self,
        rules: RulesLike = "classic",
        seed: int = 1,
        number: int = 0,
        *,
        start: Start | None = None,
        team: str | None = None,
        opponent: str | None = None,
        teams: PathLike | None = None,
        site: str = "neutral",
        weather: str = "clear",
    ) -> None:
        self.rules = rules_from(rules, start)
        self.seed, self.number = whole("seed", seed), whole("number", number)
        check_range("seed", self.seed, 0, MAX_SEED)
        check_range("number", self.number, 0, MAX_GAME)
        matchup = choice_from(team, opponent, teams, site, weather).fixture().matchup()
        engine = self.rules.engine
        super().__init__(
            game.Game(engine, self.seed, self.number, matchup), BuiltInBots.under(engine)
        )
