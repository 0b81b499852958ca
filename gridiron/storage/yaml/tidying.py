"""What people type for YAML, retyped as the YAML that they meant. Every line keeps its number."""

import re
from collections.abc import Callable

from gridiron.storage.spelling import UNSEEN

LINE_END = re.compile("\r\n?|[\x85\u2028\u2029]")
ODD_SPACE = re.compile(r"[^\S\n\t]")
VALUE_START = r"(?<![^\s\[{,:;])"
VALUE_END = r"(?=[ \t]*+(?:[,;:}\]#]|$))"
DESCRIPTION = r"^(?i:description)[ \t]*+:[ \t]++"
QUOTED = r"'(?:[^']|'')*+'|" + r'"(?:[^"\\]|\\[\s\S])*+"'
# Comments, quoted text and a description are passed over whole.
LEFT_ALONE = "|".join(
    [
        r"(?<!\S)#.*",
        f"{VALUE_START}(?:{QUOTED})",
        DESCRIPTION + r"""[^'"“„‘«].*""",
    ]
)
ESCAPE = re.compile(r'\\(["\\/]|u[0-9a-fA-F]{4})')

Mend = Callable[[re.Match[str]], str]


def _quoted(text: str) -> str:
    return "'" + text.replace("'", "''") + "'"


def _quote_value(found: re.Match[str]) -> str:
    return (found.groupdict().get("lead") or "") + _quoted(found["value"].rstrip())


def _quote_path(found: re.Match[str]) -> str:
    return found[0] if ESCAPE.search(found["value"]) else _quote_value(found)


def _part_by_commas(found: re.Match[str]) -> str:
    if ";" not in found["value"]:
        return found[0]
    entries = re.sub(r"[^;\s][^;\n]*", lambda entry: _quoted(entry[0].strip()), found["value"])
    return f"{found['lead']}[{entries.replace(';', ', ')}]"


HABITS: dict[str, Mend] = {
    # The fence around an example that was copied from a page.
    r"^```\w*[ \t]*$": lambda found: "",
    # first_down:30
    r"(?:^|(?<=[{,;]))[ \t]*+(?:- ++)?(?:[A-Za-z][\w.*]++|<<):(?=[^\s/\\])": lambda found: (
        f"{found[0]} "
    ),
    # description: Hard: a shorter series
    rf"(?P<lead>{DESCRIPTION})(?P<value>\w[^#:\n]*+:(?!\S)[^#\n]*)(?<! )": _quote_value,
    # description: "Hard" mode, or [draft] harder
    rf"(?P<lead>{DESCRIPTION})(?P<value>(?:(?:{QUOTED})[ \t]*+[^\s#,}}]|[\[%@`])[^#\n]*)(?<! )": (
        _quote_value
    ),
    # name: “Otters”
    VALUE_START + r"[“„‘«](?P<value>[^“„‘«\n]*?)[”“‘’»]" + VALUE_END: _quote_value,
    # extends: "..\rules\base.yaml", where YAML would see \r and \b.
    VALUE_START + r'"(?P<value>[^"\\\n]*+\\[^"\n]*\.\w{2,7})"': _quote_path,
    # primary: #1a62d0, where YAML would see a comment.
    r"(?P<lead>(?i:primary|secondary)[ \t]*+:[ \t]++)(?P<value>#[0-9a-fA-F]{6})\b": _quote_value,
    # {value: 0,55, within: 0,02}
    r"(?P<lead>:[ \t]++)(?P<value>[^\w\s'\"\[{#]?[\d.]++(?:,[\d.]++)++ ?%?)"
    + VALUE_END: _quote_value,
    # [0,5; 0,4]
    r"(?P<lead>\A\s*+|:\s++)\[(?P<value>[^\[\]{}\"'#]*+)\]": _part_by_commas,
    # {start: 0; per_match: 4} and [{...}; {...}]
    r"""(?<=[}\]'"]);|;(?=\s*+\w++[ \t]*+: )""": lambda found: ",",
}


def retyped(text: str) -> str:
    # DOS ended a file with Ctrl-Z.
    text = ODD_SPACE.sub(" ", LINE_END.sub("\n", text.translate(UNSEEN).rstrip("\x1a")))
    for habit, mend in HABITS.items():
        text = _mended(text, habit, mend)
    return text


def _mended(text: str, habit: str, mend: Mend) -> str:
    pattern = re.compile(f"(?P<habit>{habit})|{LEFT_ALONE}", re.MULTILINE)
    return pattern.sub(lambda found: mend(found) if found["habit"] else found[0], text)
