"""The manual's pages, and the parts of them that can be checked."""

import re
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from pathlib import Path

from markdown_it import MarkdownIt

CHECKOUT = Path(__file__).parents[2]
PAGES = [CHECKOUT / "README.md", *sorted((CHECKOUT / "docs").glob("*.md"))]
# These speak of the source, whose names are promised to nobody.
FOR_MAINTAINERS = ("architecture", "contributing", "figures")
USER_PAGES = [page for page in PAGES if page.stem not in FOR_MAINTAINERS]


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


def tables(page):
    """The rows below each table's header. A cell is a list of what stands in backticks there."""
    found, inside = [], False
    for token in _tokens(page):
        if token.type in ("tbody_open", "tbody_close"):
            inside = token.nesting > 0
            found += [[]] * inside
        elif inside and token.type == "tr_open":
            found[-1].append([])
        elif inside and token.type == "inline":
            found[-1][-1].append([it.content for it in token.children if it.type == "code_inline"])
    return found


def sentences(page):
    """The sentences of the paragraphs, as Markdown."""
    pairs = pairwise(_tokens(page))
    texts = [token.content for before, token in pairs if before.type == "paragraph_open"]
    return [each for text in texts for each in re.split(r"(?<=\.) ", " ".join(text.split()))]


def manual():
    """Every page's text, for a test that looks for something on whichever page has it."""
    return "\n".join(page.read_text(encoding="utf-8") for page in PAGES)


def page_with(text):
    (page,) = (page for page in PAGES if text in page.read_text(encoding="utf-8"))
    return page
