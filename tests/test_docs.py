"""The manual's examples do what it says."""

import doctest
import re
from pathlib import Path

import pytest

import dicetable
from dicetable.games.registry import GAMES

DOCS = Path(__file__).parents[1] / "docs"


def page(name):
    return (DOCS / f"{name}.md").read_text("utf-8")


def blocks(name, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page(name), re.MULTILINE | re.DOTALL)


def test_the_python_examples(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = "\n".join(blocks("python-api", "pycon"))
    examples = doctest.DocTestParser().get_doctest(text, {}, "python-api.md", None, 0)
    results = doctest.DocTestRunner().run(examples)
    assert results.attempted > 0
    assert results.failed == 0


def test_every_public_name_is_documented():
    names = [*dicetable.__all__, *(name for name in vars(dicetable.Game) if name[0] != "_")]
    assert [name for name in names if not re.search(rf"`{name}\b", page("python-api"))] == []


def test_the_example_record():
    assert dicetable.read_record(blocks("records", "json")[0]).state["scores"] == [22, 0]


@pytest.mark.parametrize("name", GAMES)
def test_a_games_page_lists_its_options_and_state_fields(name):
    game = dicetable.new_game(name, ["Ana", "Ben"])
    assert [field for field in game.rules | game.state if f"| `{field}` |" not in page(name)] == []


@pytest.mark.parametrize(
    "path", [DOCS.parent / "README.md", *sorted(DOCS.glob("*.md"))], ids=lambda f: f.name
)
def test_every_link_to_a_file_leads_to_one(path):
    prose = re.sub(r"```.*?```", "", path.read_text("utf-8"), flags=re.DOTALL)
    links = re.findall(r"\]\((?!https?:)([^)#]+)", prose)
    assert [link for link in links if not (path.parent / link).exists()] == []
    for name, anchor in re.findall(r"\]\(([\w/.-]*)#([^)]+)\)", prose):
        headings = re.findall(
            r"^#+ (.*)", (path.parent / name if name else path).read_text("utf-8"), re.M
        )
        assert anchor in [re.sub(r"[^\w -]", "", one.lower()).replace(" ", "-") for one in headings]
