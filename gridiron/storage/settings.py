"""The player's preferences. None of them changes the game.

The window's first frame needs these, so the code that stores them is apart, in `settings_file`.
"""

from dataclasses import dataclass

# As a neutral stadium or a clear sky: let each game have its own.
VARIED = "varied"
FULL_VOLUME = 100
# What each animation speed multiplies an animation's length by.
PACES = {"slow": 1.6, "normal": 1.0, "fast": 0.5, "none": 0.0}


@dataclass(slots=True)
class Settings:
    deck: str = "broadcast"
    stadium: str = VARIED
    sky: str = VARIED
    animation: str = "normal"
    volume: int = 70
    muted: bool = False
    fullscreen: bool = False
    hints: bool = True
    no_match_signal: bool = True
    end_play_check: bool = True
    auto_end: bool = True
    details: bool = False
    # Whether a drill has been opened.
    tutorial_seen: bool = False
    chain_tip_seen: bool = False
    kick_tip_seen: bool = False
    preview_tip_seen: bool = False
    coach: bool = False
    win_chance: bool = True
    # The last exhibition game's setup, which the next one starts from.
    last_rules: str = ""
    last_difficulty: str = ""
    last_team: str = ""
    last_opponent: str = ""
    last_ratings: bool = False
    last_site: str = ""
    last_weather: str = ""
