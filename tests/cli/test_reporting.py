import csv
import json
import re
from html.parser import HTMLParser
from pathlib import Path

import pytest
import yaml

from gridiron.cli import main
from gridiron.tools.run import simulation
from tests.docs.pages import manual

RULES = str(Path(__file__).parents[1] / "engine" / "frozen.yaml")
COMMANDS = {
    "simulate": ["simulate", "--rules", RULES],
    "compare": ["compare", RULES, RULES, "--set-b", "first_down=30"],
    "line": ["sweep", "--rules", RULES, "--vary", "first_down=99,5"],
    "grid": ["sweep", "--vary", "first_down=30,40", "--vary", "offense.run.start=0"],
}


class Page(HTMLParser):
    def __init__(self, path="r.html"):
        super().__init__()
        self.tags, self.text, self.source = [], "", Path(path).read_text(encoding="utf-8")
        self.feed(self.source)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.text += data

    def count(self, tag):
        return sum(name == tag for name, _ in self.tags)


def sheet(name):
    with Path("r-tables", name).open(encoding="utf-8", newline="") as stream:
        return list(csv.DictReader(stream))


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*arguments, games=40, report="r.html"):
        with pytest.raises(SystemExit) as stop:
            main([*arguments, "--games", str(games), "--report", report])
        return stop.value.code, *capsys.readouterr()

    return run


@pytest.mark.parametrize(
    ("sides", "title"),
    [
        ("classic@rookie classic@champion", "classic: rookie against champion"),
        ("legacy@rookie classic", "legacy at rookie against classic at veteran"),
        ("classic classic --set-b first_down=30", "classic: first_down at 40 against 30"),
        ("classic classic --set-b offense.run=[0,5]", "classic, with 1 setting changed"),
        ("pro pro --set-b first_down=30 --set-b max_loss=7", "pro, with 2 settings changed"),
        ("classic classic", "classic against itself"),
    ],
)
def test_a_comparison_is_titled_by_what_tells_its_sides_apart(run, sides, title):
    run("compare", *sides.split(), games=1)
    assert f"<h1>{title}</h1>" in Page().source


@pytest.mark.parametrize("kind", COMMANDS)
def test_one_game_gives_a_whole_page_that_needs_nothing_else(run, kind):
    status, out, _ = run(*COMMANDS[kind], "--json", "--player", "always-run", games=1)
    page = Page()
    assert status == 0 and json.loads(out)
    assert page.count("section") == 10
    assert page.count("figure") == page.count("figcaption") > 10
    assert all(own["aria-label"] for _, own in page.tags if own.get("role") == "img")
    assert all(own.get("href", "#")[0] == "#" and "src" not in own for _, own in page.tags)
    assert not re.search(r"\b(nan|inf)\b|<script|url\(", page.source)
    assert "--games 1 --report r.html" in page.text


def test_page_and_tables_give_the_figures_of_the_json(run):
    result = json.loads(run(*COMMANDS["simulate"], "--json", games=300)[1])
    win_rate = result["metrics"]["win_rate"]
    assert f"The player wins {win_rate['value']:.1%}" in Page().text
    assert "only the first 200 of the 300 games" in Page().text
    assert {end: float(sheet("metrics.csv")[0][end]) for end in win_rate} == win_rate
    snaps = [int(row["snaps"]) for row in sheet("down_distance.csv")]
    assert snaps == [cell["snaps"] for cell in result["down_distance"]]
    games = {row["bot"]: row["games"] for row in sheet("bots.csv")}
    assert (games["skilled"], games["casual"]) == ("300", "200")


def test_docs_list_every_table_and_its_columns(run):
    run(*COMMANDS["simulate"], games=1)
    tables = list(Path("r-tables").glob("*.csv"))
    assert tables
    for table in tables:
        columns = table.read_text(encoding="utf-8").splitlines()[0].split(",")[2:]
        assert f"| `{table.name}` | `{'`, `'.join(columns)}`" in manual()


def test_comparison_shows_its_findings_and_what_was_set(run):
    result = json.loads(run(*COMMANDS["compare"], "--json", games=200)[1])
    assert all(finding in Page().text for finding in result["findings"])
    assert "With first_down = 30" in Page().text
    gaps = {row["metric"]: row for row in sheet("metrics.csv") if row["case"] == "B minus A"}
    assert float(gaps["points"]["low"]) == result["difference"]["points"]["low"]


@pytest.mark.parametrize("command", ["simulate", "compare", "sweep"])
def test_names_from_a_rule_file_stay_text(run, command):
    name, words = "=1+1 $x^$ {{7}} &lt;'", '</title></svg><script>x</script><img src="x">'
    rules = {"format": 1, "extends": RULES, "description": words}
    Path(f"{name}.yaml").write_text(yaml.safe_dump(rules))
    arguments = {
        "simulate": ["--rules", f"{name}.yaml"],
        "compare": [RULES, f"{name}.yaml"],
        "sweep": ["--rules", f"{name}.yaml", "--vary", "first_down=30"],
    }
    assert run(command, *arguments[command], "--set", f"first_down=40 # {words}", games=1)[0] == 0
    page = Page()
    assert name in page.text and page.text.count(words) == 2
    assert page.count("script") == page.count("img") == 0
    if command != "sweep":
        assert sheet("bots.csv")[-1]["rules"] == f"'{name}"


@pytest.mark.parametrize("kind", ["simulate", "compare", "line"])
def test_bad_destination_is_refused_before_any_game(run, monkeypatch, kind):
    monkeypatch.setattr(simulation, "Counts", None)
    status, _, error = run(*COMMANDS[kind], report="gone/r.html")
    assert status == 2 and "there is no folder gone" in error
    Path("r-tables").mkdir()
    Path("r-tables/metrics.csv").write_text("mine")
    status, _, error = run(*COMMANDS[kind])
    assert status == 2 and "r-tables, which no report made" in error


def test_plays_may_not_go_where_the_report_does(run):
    status, _, error = run("simulate", "--plays", "r.html")
    assert status == 2 and "would both write to" in error
