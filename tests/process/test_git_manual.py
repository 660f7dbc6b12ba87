"""Real `git merge`, `git rebase` and `git diff`, set up and called as docs/git.md says."""

import re
import shutil

import pytest
from git_repository import Repository
from lsp_client import AETEXT

from docs import ROOT

RONIN = "assets/anim/ronin.aectrl"
SET_UP, FOR_PULL_REQUEST = re.findall(r"^```sh\n(.*?)^```", (ROOT / "docs/git.md").read_text(), re.M | re.S)


@pytest.fixture
def repository(tmp_path):
    shutil.copytree(ROOT / "tests/games/ronin", tmp_path / "my game")
    return Repository(tmp_path / "my game")


def with_state(text, name):
    """Adds a state, and a way to it from Roll, where the editor would: last."""
    members = f'  state "{name}" {{}}\n  transition "Roll" to="{name}" {{\n    cond "{name}ing" {{}}\n  }}\n'
    return text.removesuffix("}\n") + f'  param "{name}ing" kind=trigger {{}}\n' + members + "}\n"


def diverge_with_a_rename(repository):
    base = repository.read(RONIN)
    ours = with_state(base, "Climb").replace('"Roll"', '"Dodge"')
    repository.diverge(RONIN, base, ours, with_state(base, "Swim"))


def assert_both_sides_arrived(repository):
    merged = repository.read(RONIN)
    assert 'transition "Dodge" to="Climb"' in merged and 'transition "Dodge" to="Swim"' in merged
    repository.run(AETEXT, "check", RONIN)
    assert repository.run("git", "status", "--porcelain").stdout == ""


@pytest.mark.parametrize("command", ["merge", "rebase", "cherry-pick"])
def test_branches_that_each_add_a_state(repository, command):
    repository.run("sh", "-c", SET_UP)
    diverge_with_a_rename(repository)
    repository.run("git", command, "topic")
    assert_both_sides_arrived(repository)


@pytest.mark.native_only("it copies the program alone")
def test_a_program_off_the_path_in_an_awkward_folder(repository, tmp_path):
    repository.set_up_with_copy_in(tmp_path / "Ann's 100%A $tools")
    diverge_with_a_rename(repository)
    assert "Roll is now Dodge" in repository.run("git", "diff", "HEAD~").stdout
    repository.run("git", "merge", "topic")
    assert_both_sides_arrived(repository)


def test_a_real_conflict_stops_the_merge_and_says_why(repository):
    repository.run("sh", "-c", SET_UP)
    base = repository.read(RONIN)
    repository.diverge(
        RONIN, base, base.replace("=2.8", "=2.5"), with_state(base, "Swim").replace("=2.8", "=2.6")
    )
    assert f"{RONIN}:" in repository.run("git", "merge", "topic", status=1).stderr
    merged = repository.read(RONIN)
    assert merged.count("<<<<<<<") == 1 and all(part in merged for part in ["=2.5", "=2.6", "Swim"])


def test_a_team_mate_without_the_config_gets_a_line_merge(repository, tmp_path):
    repository.run("sh", "-c", SET_UP)
    diverge_with_a_rename(repository)
    repository.run("git", "config", "--remove-section", "merge.aetext")
    repository.run("git", "merge", "topic", status=1)
    assert all(part in repository.read(RONIN) for part in ["<<<<<<<", "Climb", "Swim"])


def test_git_diff_prints_what_the_readme_shows(repository):
    repository.run("sh", "-c", SET_UP)
    repository.commit({})
    edited = repository.read(RONIN).replace('"Roll"', '"Dodge"').replace("=2.8", "=2.5")
    repository.write(RONIN, edited.replace(", 110]", ", 120]"))
    (shown,) = re.findall(r"^\$ git diff\n(.*?)^```", (ROOT / "README.md").read_text(), re.M | re.S)
    assert repository.run("git", "diff").stdout == shown

    repository.run("git", "switch", "--create", "topic")
    repository.commit({"notes.txt": "No part of the review."})
    markdown = repository.run("sh", "-c", FOR_PULL_REQUEST).stdout
    assert markdown.startswith(f"### {RONIN}\n\n- Roll is now Dodge\n- Run → Walk: Speed < 2.8 is now")
    assert "```mermaid\n" in markdown and "Idle" not in markdown and "notes.txt" not in markdown
