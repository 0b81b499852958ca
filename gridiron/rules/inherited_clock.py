"""Settings that a file inherits from a built-in rule set, and that follow the file's own clock.

What a person writes is always used as written.
"""

from collections.abc import Mapping
from typing import Any

from gridiron.rules.layers import layered
from gridiron.rules.schema_cpu import MAX_SECONDS
from gridiron.storage.yaml.document import Document

# A drive takes as long in a short quarter as in a long one, so these follow the length of a play.
PLAN_SECONDS = (
    "hurry_seconds",
    "drill_seconds",
    "desperate_seconds",
    "onside_seconds",
    "timeout_seconds",
    "defense_timeout_seconds",
    "spike_seconds",
    "two_point_seconds",
)
Seconds = Mapping[str, int]


def plan_seconds(plan: Seconds, written_for: Seconds, clock: Seconds) -> dict[str, int]:
    """The seconds of a plan that was written for one clock, in proportion for another."""

    def scaled(name: str, *by: str) -> int:
        if plan[name] == MAX_SECONDS:
            return MAX_SECONDS
        ratio = sum(clock[key] for key in by) / sum(written_for[key] for key in by)
        return min(round(plan[name] * ratio), MAX_SECONDS)

    seconds = {name: scaled(name, "run_seconds", "complete_seconds") for name in PLAN_SECONDS}
    return seconds | {"last_snap_seconds": scaled("last_snap_seconds", "live_seconds")}


def following_clock(settings: Document, built_in: Document) -> Document:
    """Valid `settings` as they are played. `built_in` is the part that they inherited."""

    def inherited(*path: str) -> bool:
        return settings.place(*path) is built_in.places.get(path)

    clock, plan = settings.data["clock"], settings.data["coach"]["plan"]
    if clock["window_minutes"] and inherited("clock", "quarter_minutes"):
        source = str(settings.place("clock", "window_minutes"))
        length: dict[str, Any] = {"clock": {"quarter_minutes": clock["window_minutes"]}}
        settings = layered(settings, Document(source, length))
    fitted = {
        name: seconds
        for name, seconds in plan_seconds(plan, built_in.data.get("clock", clock), clock).items()
        if seconds != plan[name] and inherited("coach", "plan", name)
    }
    if fitted:
        source = f"{built_in.name}, fitted to the clock"
        settings = layered(settings, Document(source, {"coach": {"plan": fitted}}))
    return settings
