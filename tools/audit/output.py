"""Writing an audit's strongest strategy as a bot's file."""

from pathlib import Path

import yaml

from gridiron.bots.bot_schema import FORMAT
from gridiron.rules.sources import path_to
from gridiron.storage.outputs import check_output, write_together
from gridiron.storage.seals import sealed_yaml
from gridiron.storage.yaml.document import printable
from gridiron.tools.audit.audit import Audit


def write_bot(audit: Audit, path: Path, force: bool = False) -> None:
    bot, rules = audit.bot, audit.played.rules
    check_output(path, bot.files, force=force)
    heading = {"format": FORMAT, "extends": path_to(bot.files[-1], path) if bot.files else bot.name}
    comments = [f"The strongest strategy found for {rules.name} at {rules.difficulty}."]
    comments += [f"It {change.idea.says}." for change in audit.changes]
    text = "".join(f"# {printable(line, 200)}\n" for line in comments)
    text += yaml.safe_dump(heading, sort_keys=False, allow_unicode=True)
    for key, value in audit.best_changes.items():
        flow = None if isinstance(value, dict | list) else False
        text += yaml.safe_dump({key: value}, sort_keys=False, default_flow_style=flow)
    write_together({path: sealed_yaml(text)}, force=force)
