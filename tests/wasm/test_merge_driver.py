"""Git starts the npm package's command, AETEXT, through the Node that set it up."""

import os
import shutil

from git_repository import Repository
from lsp_client import AETEXT

BASE = 'controller {\n  state "A" {}\n}\n'


def test_git_merges_with_neither_aetext_nor_node_on_the_path(tmp_path):
    repository = Repository(tmp_path / "game")
    tools = tmp_path / "tools"
    tools.mkdir()
    (tools / "git").symlink_to(shutil.which("git"))
    repository.run(AETEXT, "git-setup")
    ours, theirs = (BASE.replace('"A"', f'"A" {setting}') for setting in ["speed=2", "loop=false"])
    repository.diverge("hero.aectrl", BASE, ours, theirs)

    repository.environment["PATH"] = os.fspath(tools)
    repository.run("git", "merge", "--no-edit", "topic")
    merged = repository.read("hero.aectrl")
    assert merged.count("state") == 1 and "speed=2" in merged and "loop=false" in merged
