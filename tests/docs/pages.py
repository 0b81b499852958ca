"""The manual's pages, and the parts of them that can be checked."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from markdown_it import MarkdownIt

CHECKOUT = Path(__file__).parents[2]
PAGES = [CHECKOUT / "README.md", *sorted((CHECKOUT / "docs").glob("*.md"))]
RECIPES = CHECKOUT / "docs" / "contributing.md"


@dataclass(frozen=True)
class Block:
    place: str
    language: str
    text: str

    @property
    def file_name(self):
        """The file that the block is, if its first line is a comment such as `# hard.yaml`."""
        named = re.match(r"# ([\w./-]+\.\w+)\n", self.text)
        return named and named[1]


@cache
def _tokens(page):
    return MarkdownIt().enable("table").parse(page.read_text(encoding="utf-8"))


def _inline(page):
    return [child for token in _tokens(page) for child in token.children or ()]


def blocks(page):
    """The code blocks, fenced or indented."""
    return [
        Block(f"{page.name}:{token.map[0] + 1}", token.info, token.content)
        for token in _tokens(page)
        if token.type in ("fence", "code_block")
    ]


def spans(page):
    """What stands in backticks."""
    return [token.content for token in _inline(page) if token.type == "code_inline"]


def links(page):
    targets = (token.attrs.get("href") or token.attrs.get("src") for token in _inline(page))
    return [target for target in targets if target]


def anchors(page):
    """The headings, as GitHub names them in links."""
    tokens = _tokens(page)
    headings = [tokens[at + 1] for at, token in enumerate(tokens) if token.type == "heading_open"]
    return {re.sub(r"[^\w -]", "", each.content.lower()).replace(" ", "-") for each in headings}
