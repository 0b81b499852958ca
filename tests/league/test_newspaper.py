import re
from dataclasses import replace
from itertools import combinations, product
from random import Random

import pytest

from gridiron.errors import InputError
from gridiron.league import progress
from gridiron.league.games import GameStats
from gridiron.league.model import LAST_WEEK, PLAYOFF_PLACES, WEEKS, LeagueGame, Record, Standing
from gridiron.league.newspaper.clinching import Fate, fates
from gridiron.league.newspaper.facts import NewsItem, WeekFacts
from gridiron.league.newspaper.issue import gather, latest_issue, read_issue
from gridiron.league.newspaper.patterns import load_patterns, topics
from gridiron.league.newspaper.writer import filled, fits, joined
from gridiron.league.standings import standings
from gridiron.match.box_score import TeamStats, Yardage
from gridiron.story.phrases import Phrase
from tests.league import claims
from tests.league.leagues import by_seed, goalless, league_after, simulate_week
from tests.league.saga import CHAMPIONS, saga

SENTENCES_ONLY = {"result", "flow", "yards", "route", "outlook"}


@pytest.fixture(scope="module")
def league(tmp_path_factory):
    with saga(tmp_path_factory.mktemp("paper") / "saga.league") as league:
        yield league


@pytest.fixture(scope="module")
def news(league):
    """Every angle of every week, after its season, its week and its game."""
    return [
        (season, week, item, game)
        for season, week in product(range(1, len(CHAMPIONS) + 1), range(LAST_WEEK + 1))
        for items, game in gather(WeekFacts(league, season, week))
        for item in items
    ]


def test_all_the_news_is_true_of_the_results(league, news):
    past = claims.Past(league)
    for season, week, item, game in news:
        screen, where = claims.Screen(past, season, week, item, game), (season, week, item)
        assert claims.TOPICS[item.topic](screen), where
        for condition in item.conditions & claims.CONDITIONS.keys():
            assert claims.CONDITIONS[condition](screen), (condition, where)
        if week:
            assert item.blanks["record"] == screen.record(item.team), where
        if game:
            assert item.blanks["score"] == f"{max(game.score)}-{min(game.score)}"


def test_every_topic_makes_the_news(news):
    assert {item.topic for _, _, item, _ in news} == topics().keys() - SENTENCES_ONLY


def test_every_team_learns_its_fate_once_a_season(news):
    told = [(at[0], at[2].team) for at in news if at[2].topic in ("clinched", "eliminated")]
    tops = [(at[0], at[2].team) for at in news if at[2].topic == "top_seed"]
    assert len(told) == len(set(told))
    assert len(set(told + tops)) == 16 * len(CHAMPIONS)


def test_every_pattern_fits_some_real_news_and_reads_cleanly(news):
    items = {topic: [] for topic in topics()}
    for _, _, item, game in news:
        items[item.topic].append(item)
        for topic in SENTENCES_ONLY if game else ():
            items[topic].append(item.on(topic, first="Owls", second="Stags"))
    unfit = []
    for topic, patterns in load_patterns().items():
        for pattern in patterns.headlines + patterns.notes:
            if item := next((it for it in items[topic] if fits(pattern, it)), None):
                words = filled(pattern, item)
                assert re.fullmatch(r"[A-Z\d][^{}]*", words) and "  " not in words
                assert words.endswith(".") == (pattern in patterns.notes), words
            else:
                unfit.append(pattern.text)
    assert unfit == []


@pytest.mark.parametrize(("others", "is_news"), [((10, 7), False), ((28, 21), True)])
def test_a_low_score_is_news_only_where_scores_are_higher(tmp_path, others, is_news):
    def runner(rules, bot, games):
        [[(play, _, _)]] = goalless(rules, bot, games[:1])
        return [[(play, *(others if index else (10, 3)))] for index in range(len(games))]

    with league_after(0, tmp_path / "a") as league:
        simulate_week(league, runner)
        topics = {item.topic for items, _ in gather(WeekFacts(league, 1, 1)) for item in items}
    assert ("slugfest" in topics) == is_news


def _news_of(path, first, others):
    """The topics of a week's first game. A game is its score, and the winner's two yardages."""

    def sheet(points, allowed, rushing, passing):
        won, lost = (
            TeamStats([score, 0, 0, 0], rushing=Yardage(30, ran), passing_yards=threw)
            for score, ran, threw in ((points, rushing, passing), (allowed, *others[2:]))
        )
        return GameStats((won, lost), (0, 0))

    with league_after(0, path) as league:
        with league.file.writing() as db:
            for index, game in enumerate(league.pending()):
                progress.record_game(db, league, game, sheet(*(others if index else first)))
        return {item.topic for item in next(gather(WeekFacts(league, 1, 1))).items}


PASSING, RUNNING, LONG = (27, 17, 115, 240), (31, 20, 220, 120), (85, 60, 530, 310)


@pytest.mark.parametrize(
    ("topic", "game", "news_among", "ordinary_among"),
    [
        ("air", (27, 17, 115, 260), RUNNING, PASSING),
        ("ground", (27, 17, 230, 120), PASSING, RUNNING),
        ("rout", (90, 60, 530, 310), RUNNING, LONG),
        ("shootout", (60, 55, 530, 310), RUNNING, LONG),
    ],
)
def test_a_game_is_judged_by_its_own_league(tmp_path, topic, game, news_among, ordinary_among):
    assert topic in _news_of(tmp_path / "a", game, news_among)
    assert topic not in _news_of(tmp_path / "b", game, ordinary_among)


def test_there_are_at_least_200_headlines():
    headlines = {it.text for patterns in load_patterns().values() for it in patterns.headlines}
    assert len(headlines) >= 200


def test_an_issue_has_no_repeats_and_always_reports_your_game(league):
    for week in range(LAST_WEEK + 1):
        issue = read_issue(league, 11, week)
        stories = issue.lead, *issue.stories
        assert len({story.headline for story in stories}) == len(stories) >= 4
        assert all(story.text for story in stories)
        yours = [game for game in issue.games if "herons" in game.teams]
        assert set(yours) <= {story.game for story in stories}
    assert (issue.lead.topic, issue.lead.team) == ("first_title", CHAMPIONS[10])
    for game in league.games(11, team=issue.lead.team)[WEEKS:]:
        assert issue.teams[game.loser].name in issue.lead.text


def test_a_back_issue_reads_as_it_did_on_the_day(tmp_path):
    with league_after(0, tmp_path / "a.league") as league:
        issues = []
        for _ in range(LAST_WEEK + 1):
            issues.append(latest_issue(league))
            simulate_week(league, by_seed)
        league.simulate_season(by_seed)
        assert [read_issue(league, 1, week) for week in range(LAST_WEEK + 1)] == issues


def test_no_paper_comes_out_until_the_week_is_over(tmp_path):
    with league_after(2, tmp_path / "a.league") as league:
        simulate_week(league, by_seed, but="herons")
        assert latest_issue(league).week == 2
        for date in ((1, 3), (2, 0), (0, 1), (1, -1)):
            with pytest.raises(InputError, match="There is no newspaper"):
                read_issue(league, *date)


def test_a_season_of_goalless_ties_still_has_its_papers(tmp_path):
    with league_after(0, tmp_path / "a.league") as league:
        league.simulate_season(goalless)
        leads = [read_issue(league, 1, week).lead for week in (1, 15, 16, 18)]
    assert [lead.topic for lead in leads] == ["tie", "top_seed", "playoff_win", "first_title"]
    assert "were given the game as the higher seed" in leads[-1].text


def _table(wins, played):
    return [
        Standing(team, 0, Record(won, played - won), Record(), 0, 0, 0)
        for team, won in enumerate(wins)
    ]


def test_no_run_of_results_undoes_a_fate():
    """Two weeks are left, and the teams play each other or outsiders."""
    dice, called = Random(1), set()
    for _ in range(40):
        wins = [dice.randint(2, 12) for _ in range(8)]
        found = fates(_table(wins, WEEKS - 2))
        called |= set(found.values())
        games = dice.sample(list(combinations(range(10), 2)), 45)
        left = [2] * 8 + [16, 16]
        fixtures = []
        for pair in games:
            if min(pair) < 8 and all(left[team] for team in pair):
                fixtures.append(pair)
                left[pair[0]], left[pair[1]] = left[pair[0]] - 1, left[pair[1]] - 1
        for winners in product(*fixtures[:8]):
            final = [won + winners.count(team) for team, won in enumerate(wins)]
            for team, fate in found.items():
                ahead = sum(other > final[team] for other in final)
                level_or_ahead = sum(other >= final[team] for other in final) - 1
                assert fate != Fate.ELIMINATED or ahead >= PLAYOFF_PLACES
                assert fate != Fate.CLINCHED or level_or_ahead < PLAYOFF_PLACES
                assert fate != Fate.TOP_SEED or level_or_ahead == 0
    assert called == set(Fate)


def test_a_team_that_could_be_caught_on_a_tiebreaker_has_not_clinched():
    found = fates(_table([13, 10, 9, 8, 7, 6, 3, 2], WEEKS - 1))
    assert [fate.value for fate in found.values()] == (
        ["top_seed", "clinched", "clinched", "open", "open"] + ["eliminated"] * 3
    )


def test_rivals_who_must_still_meet_cannot_both_catch_a_team():
    table = _table([13, 12, 9, 8, 8, 7, 3, 2], WEEKS - 1)
    assert fates(table)[2] == Fate.OPEN
    assert fates(table, [LeagueGame(1, 1, WEEKS, home=3, away=4, weather=0)])[2] == Fate.CLINCHED


def test_with_a_week_left_the_schedule_and_tiebreakers_settle_fates_that_wins_do_not(league):
    """Every result is tried, of each last game that has a team within a win."""
    sooner = 0
    for season in range(1, 5):
        facts, games = WeekFacts(league, season, WEEKS - 1), league.games(season)
        for conference, table in facts.tables.items():
            for row in table:
                if (fate := facts.fates[row.team]) == fates(table)[
                    row.team
                ] or fate == Fate.TOP_SEED:
                    continue
                near = {it.team for it in table if abs(it.record.wins - row.record.wins) <= 1}
                played = [
                    game for game in games if not (game.week == WEEKS and near & {*game.teams})
                ]
                left = [game for game in games if game not in played]
                ends = []
                for winners in product(*(game.teams for game in left)):
                    last = [replace(it, winner=won) for it, won in zip(left, winners, strict=True)]
                    final = standings(played + last, league.conference_of, league.seed, conference)
                    ends += [it.rank <= PLAYOFF_PLACES for it in final if it.team == row.team]
                assert set(ends) == {fate == Fate.CLINCHED}
                sooner += 1
    assert sooner


@pytest.mark.parametrize(
    ("text", "figure", "words"),
    [
        ("{count} in a row", "five", "Five in a row"),
        ("Down a {count}-point hole", "11", "Down an 11-point hole"),
        ("Down a {count}-point hole", "110", "Down a 110-point hole"),
        ("Done. A {count} team", "0-9", "Done. An 0-9 team"),
        ("Go {count}", "{team}", "Go {team}"),
    ],
)
def test_blanks_are_filled_in_good_english(text, figure, words):
    pattern = Phrase(text, frozenset(), frozenset({"count"}))
    assert filled(pattern, NewsItem("win", "owls", {"count": figure})) == words


def test_a_repeated_subject_becomes_they():
    sentences = ["The Owls won.", "", "The Owls ran.", "The Stags lost.", "The Stags and I met."]
    assert joined(sentences, ["Owls", "Stags"]) == (
        "The Owls won. They ran. The Stags lost. The Stags and I met."
    )


@pytest.mark.parametrize(
    ("topics", "problem"),
    [
        ("{gossip: {notes: {always: Hi}}}", "gossip is not a topic"),
        ("{win: {jokes: {always: Hi}}}", "topics.win.jokes"),
        ("{win: {headlines: {snow: Hi}}}", "snow is not a condition here"),
        ("{win: {headlines: {always: '{deficit} down'}}}", "{deficit} is not a blank here"),
        ("{win: {headlines: {always: '{team win'}}}", "a brace without its partner"),
        ("{win: {headlines: {always: '{team:d} win'}}}", "more than a name"),
        ("{win: {headlines: {always: '{team} by 7'}}}", "has a digit"),
        ("{win: {headlines: {always: Hi, home: Hi}}}", "is there twice"),
        ("{win: {headlines: {always: Hi, always: Ho}}}", "always"),
        ("[", ""),
    ],
)
def test_a_bad_pattern_is_refused_by_file_and_place(tmp_path, topics, problem):
    (tmp_path / "mine.yaml").write_text(f"format: 1\ntopics: {topics}")
    with pytest.raises(InputError, match=r"mine\.yaml") as caught:
        load_patterns(tmp_path)
    assert problem in str(caught.value)
