"""The title screen."""

from functools import partial

from gridiron.gauntlet.keeping.formats import saved_standing
from gridiron.match.level import level_for
from gridiron.storage.settings import Settings
from gridiron.ui.backend import abilities
from gridiron.ui.backend.keys import Key
from gridiron.ui.kit import theme
from gridiron.ui.kit.box import Box
from gridiron.ui.kit.widgets import Button, Tone, Widget
from gridiron.ui.saved_games import SavedGames
from gridiron.ui.screens.menu.title_art import TitleArt
from gridiron.ui.screens.navigator import Navigator
from gridiron.ui.screens.wording import standing_text

MENU_WIDTH = 1220
GAME_WIDTH = MENU_WIDTH / 3
# The room that a button's margins and key take.
MARGIN_LETTERS = 8
MAIN_RULES = "arena"
# The rule sets that one click starts, each with its key and what to expect.
QUICK_GAMES = {
    MAIN_RULES: (Key.P, "Fast football, with chains"),
    "classic": (Key.K, "The original, with pairs"),
}


class TitleScreen(TitleArt):
    def __init__(self, nav: Navigator, settings: Settings, games: SavedGames) -> None:
        self.nav, self.games = nav, games
        results, _ = games.store.results.read()
        self.newcomer = not (settings.tutorial_seen or results)
        self.levels = {rules: level_for(rules, results) for rules in QUICK_GAMES}
        self.run_standing = saved_standing()

    def widgets(self, stage: Box) -> list[Widget]:
        games, modes, others = self._games(), self._modes(), self._others()
        upper, rest = Box.around((stage.cx, stage.cy + 274), MENU_WIDTH, 220).split_y(88, 12)
        middle, lower = rest.split_y(66, 12)
        upper = Box.around(upper.centre, min(GAME_WIDTH * len(games), upper.w), upper.h)
        for buttons, row in ((games, upper), (modes, middle)):
            for button, box in zip(buttons, row.columns(len(buttons), theme.GAP), strict=True):
                button.box = box
        # A longer label has a wider button, so that none is set in smaller type.
        letters = [len(button.label) + MARGIN_LETTERS for button in others]
        width = (lower.w - theme.GAP * (len(others) - 1)) / sum(letters)
        for button, count in zip(others, letters, strict=True):
            button.box, lower = lower.split_x(width * count, theme.GAP)
        return [*games, *modes, *others]

    def take_key(self, key: Key) -> bool:
        """The first button shows Enter, and answers to its letter too."""
        if key == QUICK_GAMES[MAIN_RULES][0]:
            self.nav.start_even(MAIN_RULES, self.levels[MAIN_RULES])
            return True
        return False

    def _games(self) -> list[Button]:
        nav, saved = self.nav, self.games.saved
        button = partial(Button, box=Box(), size=34, tone=Tone.BLUE)
        games = [
            button(
                name=rules,
                label=f"Play {rules}",
                note=f"{self.levels[rules].title()}  ·  {note}",
                key=key,
                press=partial(nav.start_even, rules, self.levels[rules]),
            )
            for rules, (key, note) in QUICK_GAMES.items()
        ]
        label = "Continue run" if self.run_standing else "The Gauntlet"
        note = self.run_standing or "Build a team, and beat the bosses"
        games.insert(
            1, button(name="gauntlet", label=label, note=note, key=Key.G, press=nav.show_gauntlet)
        )
        if saved is not None:
            note = standing_text(saved, ("You", "CPU"))
            games.insert(
                0, button(name="resume", label="Resume", note=note, press=partial(nav.play, saved))
            )
        games[0].tone, games[0].key = Tone.PRIMARY, Key.ENTER
        return games

    def _modes(self) -> list[Button]:
        nav = self.nav
        entries = (
            ("drills", "Drills", "Learn to play, and earn stars", Key.T, nav.show_drills),
            ("daily", "Daily game", "The same deals for everyone", Key.D, nav.show_daily),
            ("new", "Exhibition game", "Choose the teams and rules", Key.N, nav.show_setup),
            ("franchise", "Franchise", "Lead a team, year after year", Key.F, nav.show_leagues),
        )
        modes = [
            Button(name=name, box=Box(), label=label, note=note, key=key, press=press, size=26)
            for name, label, note, key, press in entries
        ]
        if self.newcomer:
            modes[0].tone = Tone.BLUE
        return modes

    def _others(self) -> list[Button]:
        nav = self.nav
        entries = (
            ("teams", "Teams", Key.E, nav.show_teams),
            ("code", "Game code", Key.C, nav.show_code_entry),
            ("replays", "Replays", Key.R, nav.show_replays),
            ("statistics", "Statistics", Key.A, nav.show_statistics),
            ("editor", "Rule lab", Key.L, nav.show_editor),
            ("settings", "Settings", Key.S, nav.show_settings),
            ("help", "Help", Key.H, nav.show_help),
            ("quit", "Quit", Key.Q, nav.stack.clear),
        )
        offered = {"editor": abilities.COMPILED_ENGINE, "quit": abilities.DESKTOP}
        return [
            Button(name=name, box=Box(), label=label, key=key, press=press, size=20)
            for name, label, key, press in entries
            if offered.get(name, True)
        ]
