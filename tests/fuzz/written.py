"""Fuzz targets for the files that people write: rules, goals, teams and play-by-play."""

import gzip
import io
import json
import shutil
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from gridiron.bots.bot import bot_named
from gridiron.data import DATA
from gridiron.engine.game import Game
from gridiron.rules import RuleSet, check_rules
from gridiron.rules.difficulties import cautions
from gridiron.teams.storage import read_teams, write_teams
from gridiron.teams.team import draw_weather
from gridiron.tools.reference.reading import read_reference
from gridiron.tools.tuning.space import Space
from gridiron.tools.tuning.task import load_task
from tests.fuzz.mutation import mutate_text, mutate_yaml
from tests.fuzz.target import Target
from tests.rules.examples import EVERYTHING, EXAMPLES

TESTS = Path(__file__).parents[1]
SAMPLES = TESTS / "rules" / "samples"
ACTIONS = 40
ENCODINGS = ("utf-8-sig", "utf-16", "utf-16-le", "utf-32", "cp1252")
HABITS = (
    *((b".", b","), (b",", b";"), (b", ", b","), (b": ", b":"), (b"  ", b"\t"), (b"\n", b"\r")),
    *(
        (b"\n", b"%\n"),
        (b"0", b"0,000"),
        (b"_", b" "),
        (b'"', b""),
        (b": ", b": &a "),
        (b"1", b"*a"),
    ),
    *((b": ", b": !!"), (b"\n", b"\n---\n"), (b"{", b"{<<: *a, "), (b"/", b"\\"), (b"1", b"(1)")),
    *((b"[", b""), (b"]", b""), (b"0", b":00"), (b"H", "♥".encode()), (b"ou", b"o")),
    *((b'"', "“".encode()), (b"-", "−".encode()), (b" ", "\xa0".encode()), (b"1", "１".encode())),
)
PLAYS = b"""\
game_id,qtr,posteam,down,ydstogo,yardline_100,play_type,yards_gained,interception,fumble_lost,\
safety,penalty,two_point_conv_result,total_home_score,total_away_score,guess,matches,big_plays,desc
1,1,cpu,NA,0,35,kickoff,0,0,0,0,0,,0,0,,,,NA
1,1,cpu,1,10,80,run,-2,0,0,0,0,,0,0,run,7,1,"Left, for a loss"
1,2,cpu,2,12,82,no_play,0,0,0,0,1,,0,0,,,,
1,3,cpu,3,17,87,pass,9,1,0,0,0,,0,0,run,3,0,
1,4,player,1,10,20,pass,20,0,0,0,0,,6,0,pass,5,0,
1,5,player,,0,2,run,2,0,0,0,0,success,8,0,run,4,0,
2,4,player,4,3,60,punt,0,0,1,0,0,,0,3,,,,
"""


@cache
def _folder():
    """It holds the files that the samples name, and lasts as long as the process."""
    folder = TemporaryDirectory(prefix="gridiron-fuzz-")
    shutil.copytree(SAMPLES, folder.name, dirs_exist_ok=True)
    shutil.copytree(EXAMPLES, folder.name, dirs_exist_ok=True)
    Path(folder.name, "plays.csv").write_bytes(PLAYS)
    return folder


def _saved(content):
    path = Path(_folder().name, "input")
    path.write_bytes(content)
    return path


def _contents(*paths):
    return [path.read_bytes() for path in paths]


def _as_people_do(mutate):
    """Adds the habits of typing and of saving to a way of spoiling a file."""

    def mutated(content, dice):
        roll = dice.random()
        if roll < 0.03:
            return content.decode(errors="replace").encode(dice.choice(ENCODINGS), "replace")
        if roll < 0.3:
            at, (old, new) = dice.randrange(len(content) + 1), dice.choice(HABITS)
            if dice.random() < 0.1:
                new = new.upper() * dice.choice((1, 2, 5000))
            return content[:at] + content[at:].replace(old, new, dice.choice((1, 1, 3, 20)))
        return mutate(content, dice)

    return mutated


def use_rules(content):
    rules = check_rules(_saved(content))
    saved = json.loads(json.dumps(rules.values))
    assert RuleSet.from_values(rules.name, rules.difficulty, saved).engine == rules.engine
    assert rules.origins and rules.expand("*.*") and isinstance(cautions(_saved(content)), list)
    game, bot = Game(rules.engine, 1), bot_named("random")
    for _ in range(ACTIONS):
        if not game.over:
            game.act(bot.choose(game))


def rule_samples():
    written = ("rules-format-1.yaml", "complete-format-1.json", "tuned-format-1.yaml")
    shipped = [*sorted(DATA.glob("rules/*")), *sorted(EXAMPLES.glob("*.yaml"))]
    return [*_contents(*(SAMPLES / name for name in written), *shipped), EVERYTHING.encode()]


def use_goals(content):
    task = load_task(_saved(content))
    for part in task.difficulties:
        for goal in part.goals:
            assert goal.target
            if goal.shape:
                assert abs(goal.shape.wanted(part.rules.engine.first_down).sum() - 1) < 1e-6
    Space(task.difficulties[task.anchor]).first_allowed()


def goal_samples():
    goals, ladder = _contents(SAMPLES / "goals-format-1.yaml", SAMPLES / "ladder-format-1.yaml")
    own = goals.replace(b"like: nfl", b"like: [plays.csv], where: {qtr: [1, 3]}, bands: [4, 12]")
    return [goals, own, ladder, *_contents(DATA / "goals/classic.yaml", DATA / "goals/ladder.yaml")]


def use_teams(content):
    teams = read_teams(path := _saved(content))
    for team in teams:
        assert team.side() and team.cast() and draw_weather(team, 0.5, 1) is not None
    write_teams(path, teams)
    assert read_teams(path) == teams


def team_samples():
    return _contents(TESTS / "teams" / "teams-format-1.yaml", DATA / "teams.yaml")


def use_plays(content):
    path = _saved(content)
    json.dumps(read_reference([path]).to_json(), allow_nan=False)
    if len(content) % 4 == 0:
        read_reference([path], [("qtr", "1"), ("qtr", "4"), ("desc", "NA")])


def play_samples():
    from pyarrow import csv, parquet

    table = io.BytesIO()
    parquet.write_table(csv.read_csv(io.BytesIO(PLAYS)), table)
    real = PLAYS.replace(b"cpu", b"NOR").replace(b"player", b"SOU")
    older = real.replace(b"fumble_lost", b"RecFumbTeam").replace(b"play_type", b"PlayType")
    sheet = b"Title\r\n\r\n" + real.replace(b",", b";")
    return [PLAYS, real, older, sheet, gzip.compress(PLAYS, mtime=0), table.getvalue()]


TARGETS = {
    "rules": Target(use_rules, rule_samples, _as_people_do(mutate_yaml)),
    "goals": Target(use_goals, goal_samples, _as_people_do(mutate_yaml)),
    "teams": Target(use_teams, team_samples, _as_people_do(mutate_yaml)),
    "plays": Target(use_plays, play_samples, _as_people_do(mutate_text)),
}
