"""`aetext diff`, by hand and under git."""

import json
import shutil

import pytest
from git_repository import Repository

from docs import ROOT

RONIN = "assets/anim/ronin.aectrl"
SMALL = 'controller {\n  state "A" {}\n  state "B" speed=2 {}\n  transition "A" to="B" exitTime=1 {}\n}\n'


@pytest.fixture
def diff(aetext, tmp_path):
    def run(old, new, *options, suffix=".aectrl"):
        for name, text in [("old", old), ("new", new)]:
            (tmp_path / (name + suffix)).write_bytes(text.encode())
        return aetext("diff", *options, "old" + suffix, "new" + suffix)

    return run


@pytest.fixture
def ronin(tmp_path):
    """The game, in a folder of a repository."""
    repository = Repository(tmp_path / "repository")
    shutil.copytree(ROOT / "tests/games/ronin", repository.root / "game")
    repository.run("aetext", "git-setup")
    repository.commit({})
    return repository


def test_exits_as_diff_does(diff, aetext):
    same = diff(SMALL, SMALL.replace("\n", "\r\n").replace("=2", "=2.0"))
    assert (same.returncode, same.stdout) == (0, "")
    other = diff(SMALL, SMALL.replace("=2", "=3"), suffix="")
    assert (other.returncode, other.stdout) == (1, "old → new\n  ~ B: speed 2 is now 3\n")
    for words in [["old", "absent"], ["old"], ["old", "new", "old"]]:
        wrong = aetext("diff", *words)
        assert (wrong.returncode, wrong.stdout) == (2, "") and wrong.stderr


def test_json(diff):
    assert json.loads(diff(SMALL, "\n" + SMALL.replace("=2", "=3 pos=[1, 1]"), "--format=json").stdout) == {
        "oldFile": "old.aectrl",
        "file": "new.aectrl",
        "status": "changed",
        "changes": [{"kind": "changed", "text": "B: speed 2 is now 3", "oldLine": 3, "line": 4}],
        "movedBoxes": 1,
    }


def test_what_cannot_be_compared_is_shown_by_its_lines(diff):
    broken = diff(SMALL, SMALL.replace("speed=2 {}", "speed=2 {} // later"))
    assert broken.returncode == 1 and "syntax error in line 3" in broken.stdout
    assert '\n+  state "B" speed=2 {} // later\n' in broken.stdout
    foreign = diff("guid: 1\n```\n", "guid: 2\n```\n", "--format=markdown", suffix=".meta")
    assert foreign.returncode == 1
    assert "````diff\n@@ -1,2 +1,2 @@\n-guid: 1\n+guid: 2\n ```\n````" in foreign.stdout
    assert "byte order mark" in diff(SMALL, "\ufeff" + SMALL).stdout


def test_users_text_stays_text(diff):
    old = SMALL.replace('"B"', '"1. <img> [a](b) ```\x1b[2J"')
    new = old.replace("=2", "=3")
    assert "\x1b" not in diff(old, new).stdout
    words, picture = diff(old, new, "--format=markdown").stdout.split("```mermaid\n")
    assert "- 1\\. \\<img> \\[a\\]\\(b\\) \\`\\`\\`\ufffd\\[2J: speed 2 is now 3\n" in words
    assert "<img" not in picture and picture.count("```") == 1


def test_git_diff_of_renamed_added_and_deleted_files(ronin):
    ronin.run("git", "mv", f"game/{RONIN}", "game/assets/anim/-hero.aectrl")
    ronin.run("git", "rm", "game/scenes/dojo.aescene")
    ronin.write("game/assets/new.aectrl", SMALL)
    ronin.write("game/project.aego", ronin.read("game/project.aego").replace("  ", "\t"))
    ronin.run("git", "add", "--all")
    shown = ronin.run("git", "diff", "--cached", cwd=ronin.root / "game/assets").stdout
    assert f"game/{RONIN} → game/assets/anim/-hero.aectrl\n  no change in meaning\n" in shown
    assert "game/assets/new.aectrl (added)\n  + added state A\n" in shown
    assert "game/project.aego\n  no change in meaning\n" in shown
    assert "dojo.aescene (deleted)\n  - removed node Camera\n" in shown
    assert "removed node Ronin with prefab=ronin.aeprefab" in shown


def test_git_diff_in_the_middle_of_a_merge(ronin):
    ronin.diverge("a.aectrl", SMALL, SMALL.replace("=2", "=3"), SMALL.replace("=2", "=4"))
    ronin.run("git", "merge", "topic", status=1)
    assert ronin.run("aetext", "diff", "a.aectrl").stdout == "a.aectrl (unmerged)\n"
    assert "+<<<<<<<" in ronin.run("git", "diff", "HEAD").stdout


def test_the_graph_against_an_old_text(client, uri):
    client.open(uri, 'controller {\n  state "A" speed=2 {}\n}\n')
    graph = client.ask_own("graph", uri, oldText=SMALL)
    marks = {node["name"]: node["change"]["mark"] for node in graph["nodes"] if "change" in node}
    assert marks == {"A": "changed", "B": "removed"}
    removed = graph["review"]["changes"][-1]
    assert removed["text"] == "removed transition A → B with exitTime=1"
    assert graph["nodes"][graph["edges"][removed["edge"]]["to"]]["name"] == "B"
    broken = client.ask_own("graph", uri, oldText="controller {")
    assert "old version has a syntax error" in broken["review"]["notCompared"]
