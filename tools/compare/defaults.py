"""Settings that a rule file left out, written in so that they can be varied like any other."""

from typing import Any

from gridiron.errors import InputError
from gridiron.rules import RuleSet
from gridiron.rules.agreement import SLOT_KEYS
from gridiron.rules.keys import found
from gridiron.rules.schema import RulesSchema
from gridiron.storage.yaml.document import dotted


def spelled_out(rules: RuleSet, key: str) -> RuleSet:
    """The same rules. If a key names only settings that are at their defaults, these are in."""
    if _named(rules.values, key):
        return rules
    return rules.changed(_named(_with_defaults(rules), key))


def _named(values: dict[str, Any], key: str) -> dict[str, Any]:
    try:
        return {dotted(path): v for path, v in found(values, key).items() if v is not None}
    except InputError:
        return {}


def _with_defaults(rules: RuleSet) -> dict[str, Any]:
    settings = {key: value for key, value in rules.values.items() if key != "format"}
    values = RulesSchema.model_validate(settings).model_dump(by_alias=True, warnings=False)
    for option in (*values["calls"].values(), *values["guesses"].values()):
        weights = option["weights"]
        weights |= {name: option["weight"] for name in weights if weights[name] is None}
    for call in values["calls"].values():
        call |= {key: call[key] or values["cards"][key] for key in SLOT_KEYS}
    return values
