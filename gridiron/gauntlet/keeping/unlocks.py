"""Which starting teams and ranks are open. Only a won run opens anything."""

from collections.abc import Iterable
from itertools import pairwise

from gridiron.gauntlet.content import Content
from gridiron.gauntlet.files import built_in_content
from gridiron.gauntlet.keeping.records import Ending, RunRecord
from gridiron.gauntlet.parts import Part


def locks(content: Content, records: Iterable[RunRecord]) -> dict[Part, str]:
    """Each team and rank that is locked, and how to open it. A user's own teams are all open."""
    wins = [record for record in records if record.ending == Ending.WON]
    teams = [team for team in content.teams.values() if team.id in built_in_content().teams]
    ranks = list(content.ranks.values())
    winners, reached = {win.team for win in wins}, {win.rank for win in wins}
    locked: dict[Part, str] = {
        team: f"Win a run with the {before.name}"
        for before, team in pairwise(teams)
        if not winners & {before.id, team.id}
    }
    for at, rank in enumerate(ranks[1:]):
        if not reached & {higher.id for higher in ranks[at:]}:
            locked[rank] = f"Win a run at {ranks[at].name}"
    return locked


def opened_by(id: str, content: Content, records: list[RunRecord]) -> list[Part]:
    """What would still be locked without the run that has this id."""
    now = locks(content, records)
    before = locks(content, (record for record in records if record.id != id))
    return [part for part in before if part not in now]
