"""What the manual shows must work."""

import re
from pathlib import Path

import pytest
from PIL import Image

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]


def test_the_example_for_outside_programs_runs(tmp_path, monkeypatch, capsys):
    section = (ROOT / "docs/architecture.md").read_text("utf-8").partition("## Names for")[2]
    monkeypatch.chdir(tmp_path)

    exec(re.search(r"```python\n(.*?)```", section, re.DOTALL)[1], {})

    assert capsys.readouterr().out == "8/5 6/5\n"
    with Image.open("board.png") as picture:
        assert picture.size == (1080, 800)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_within_the_manual_leads_somewhere(page):
    dead = []
    for link in re.findall(r"\]\((?!https?:)([^)]+)\)", page.read_text("utf-8")):
        file, _hash, anchor = link.partition("#")
        target = page.parent / file if file else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            dead.append(link)

    assert dead == []
