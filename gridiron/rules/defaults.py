"""The values of the settings that a file may leave out, so that a key can name them anyway."""

from functools import lru_cache
from typing import Any

from gridiron.engine.clock import MINUTE
from gridiron.rules.schema import RulesSchema
from gridiron.storage.yaml.document import KeyPath
from gridiron.storage.yaml.expected_types import shapes_at


@lru_cache(4096)
def defaults_at(path: KeyPath) -> dict[str, Any]:
    """The keys that a section may leave out, each with its value. None is for no value at all."""
    return {
        key: setting.get("default", [] if setting.get("type") == "array" else {})
        for shape in shapes_at(RulesSchema, path)
        for key, setting in shape.get("properties", {}).items()
        if key not in shape.get("required", ())
    }


def with_defaults(values: dict[str, Any], path: KeyPath, section: dict[str, Any]) -> dict[str, Any]:
    """A section of `values`, with what it leaves out as that is played."""
    left_out = defaults_at(path) | _followed(values, path)
    return section | {key: value for key, value in left_out.items() if section.get(key) is None}


def _followed(values: dict[str, Any], path: KeyPath) -> dict[str, Any]:
    """The defaults that follow another setting."""
    try:
        match path:
            case ("calls", _):
                slots = ("open_slots", "covered_slots", "defense_slots")
                return {key: values["cards"][key] for key in slots}
            case ("calls" | "guesses" as section, name, "weights"):
                weight = with_defaults(values, path[:2], values[section][name])["weight"]
                return dict.fromkeys(defaults_at(path), weight)
            case ("start",):
                return _start(values)
    except (KeyError, TypeError):
        # An earlier change has spoilt the other setting, which the checks will report.
        pass
    return {}


def _start(values: dict[str, Any]) -> dict[str, Any]:
    touchback = values["field_length"] - values["kicks"]["kickoff"]["touchback"]
    to_goal = {**(values["start"] or {})}.get("yards_to_goal") or touchback
    return {
        "clock": values["clock"]["quarter_minutes"] * MINUTE,
        "timeouts": [values["clock"]["timeouts"]] * 2,
        "yards_to_goal": to_goal,
        "distance": min(values["first_down"], to_goal),
    }
