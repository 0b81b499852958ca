"""What the manual points to exists: pages, headings, files, commands and options."""

import re
from urllib.parse import unquote, urlsplit

import pytest

from tests.docs import commands
from tests.docs.pages import CHECKOUT, PAGES, anchors, blocks, links, spans

README = PAGES[0]
SOURCES = ("cards", "data", "docs", "gridiron", "tests", "tools", ".ci")
# A page may leave out `gridiron/`.
ROOTS = (CHECKOUT, CHECKOUT / "gridiron")
FOLDERS = {*SOURCES, *(path.name for path in ROOTS[1].iterdir() if path.is_dir())}
# In the player's home folder, and not in the checkout.
AT_HOME = re.compile(r"(rules|teams)/([\w*-]+\.yaml)?")
OTHER_PROGRAMS_OPTIONS = {"--inputs", "--minutes", "--again", "--group", "--extra"}

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


@each_page
def test_links_lead_to_a_file_and_a_heading(page):
    for link in links(page):
        url = urlsplit(link)
        if not url.scheme:
            target = (page.parent / unquote(url.path)).resolve() if url.path else page
            assert target.exists(), link
            assert not url.fragment or url.fragment in anchors(target), link


def test_the_readme_lists_every_page():
    assert {f"docs/{page.name}" for page in PAGES[1:]} <= set(links(README))


def test_every_picture_is_on_a_page():
    shown = {(page.parent / link).resolve() for page in PAGES for link in links(page)}
    pictures = {path for path in (CHECKOUT / "docs/images").glob("*.*") if path.suffix != ".py"}
    assert pictures <= shown


@each_page
def test_the_files_and_modules_that_a_page_names_exist(page):
    made = {block.file_name for block in blocks(page)}
    for span in spans(page):
        for name in re.findall(r"(?<![\w/~.])[\w.]+/[\w./*-]*", span):
            if name.split("/")[0] in FOLDERS and name not in made and not AT_HOME.fullmatch(name):
                assert any(any(root.glob(name.rstrip("/"))) for root in ROOTS), name
        for module in re.findall(r"-m (tests[\w.]+)", span):
            path = CHECKOUT / module.replace(".", "/")
            assert path.with_suffix(".py").exists() or (path / "__main__.py").exists(), module


@each_page
def test_the_commands_and_options_that_a_page_names_exist(page):
    anywhere = commands.options_of(commands.ROOT) | OTHER_PROGRAMS_OPTIONS
    for span in spans(page):
        options = set(re.findall(r"(?<![\w-])--[a-z][a-z-]*", span))
        if span.startswith("gridiron "):
            command, rest = commands.command_of(span.split()[1:])
            unknown = hasattr(command, "commands") and rest and re.fullmatch("[a-z]+", rest[0])
            assert not unknown and options <= commands.options_of(command), span
        elif span.startswith("--"):
            assert options <= anywhere, span


def test_the_pages_that_the_source_names_exist():
    for folder in SOURCES:
        for path in (CHECKOUT / folder).rglob("*"):
            if path.suffix in (".py", ".yaml"):
                for name in re.findall(r"docs/[\w.-]+\.md", path.read_text(encoding="utf-8")):
                    assert (CHECKOUT / name).exists(), f"{path}: {name}"
