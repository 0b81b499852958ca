"""Runs whose outcome does not hang on the balance of the built-in content."""

from gridiron.engine.actions import Verb
from gridiron.gauntlet.files import built_in_content, load_content, user_folder
from gridiron.gauntlet.keeping.saved_run import SavedRun
from gridiron.gauntlet.run import Run, Status

GIANTS = """
teams:
  giants:
    name: Giants
    team: bison
    perks:
      giant_strides: {when: {at: deal, side: offense}, then: {yards: 40}}
      giant_hands: {when: {at: deal, side: defense}, then: {yards: 40, turnover_odds: 1}}
"""


def with_giants():
    """The content with a user's file, whose team wins every stage."""
    user_folder().mkdir(parents=True, exist_ok=True)
    (user_folder() / "giants.yaml").write_text(GIANTS)
    content = load_content()
    assert not content.problems
    return content


def plain_action(match):
    """The longest chain, and otherwise the first call, and never a gamble."""
    legal = match.legal_actions()
    if chains := [action for action in legal if action.verb == Verb.MATCH]:
        return max(chains, key=lambda action: len(action.cards))
    liked = (Verb.END_PLAY, Verb.CALL)
    return next((action for verb in liked for action in legal if action.verb == verb), legal[0])


def first_pick(run):
    """A star if one is on offer, and whoever has been held longest to make way."""
    reward = min(run.offer(), key=lambda reward: reward.kind != "star")
    return reward.id, run.holding(reward.kind)[0].id if run.must_drop(reward.id) else ""


def after_wins(run, stages):
    """The run with so many stages won on paper, and the last offer still waiting."""
    while run.stage < stages:
        run = run.take(*first_pick(run)) if run.status == Status.CHOOSING else run.scored(21, 17)
    return run


def ended(seed, won=True, team=None, rank=None):
    run = Run.new(built_in_content(), seed, team, rank)
    run = after_wins(run, len(run.content.stages) * won)
    while run.status == Status.PLAYING:
        run = run.scored(0, 7)
    return SavedRun(run)


def under_way(run, actions=4):
    """Some actions into the run's coming game."""
    saved = SavedRun(run.take(*first_pick(run)) if run.status == Status.CHOOSING else run)
    for _ in range(actions):
        saved.kick_off().act(plain_action(saved.match))
    return saved
