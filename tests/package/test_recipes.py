"""The recipes of docs/ci.md, on a copy of the example game."""

import re
import shutil
import subprocess

import pytest

from docs import PROGRAM, code_block, copy_of_examples, environment, replace_in

CONTROLLER = "assets/anim/player.aectrl"


@pytest.fixture
def game(tmp_path):
    return copy_of_examples(tmp_path)


def shell(game, script):
    return subprocess.run(
        ["sh", "-ec", script],
        cwd=game,
        env=environment(game.parent),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )


def test_the_workflow_fails_on_a_mistake_and_marks_its_line(game):
    steps = "\n".join(re.findall(r"- run: (.*)", code_block("ci.md", "yaml")))
    assert "lfs: true" in code_block("ci.md", "yaml")
    (game / "tools").mkdir()
    shutil.copyfile(PROGRAM, game / "tools/aetext")
    clean = shell(game, steps)
    assert clean.returncode == 0, clean.stdout

    replace_in(game / CONTROLLER, "op=gt value=4", "op=gt value=40")
    replace_in(game / CONTROLLER, "op=le value=4", "op=le value=40")
    assert "::error file=tests/player.aetest," in shell(game, steps).stdout

    replace_in(game / CONTROLLER, "  entry=", "      entry=")
    assert shell(game, steps).returncode == 1

    replace_in(game / CONTROLLER, 'entry="Idle"', 'entry="Idel"')
    broken = shell(game, steps)
    assert broken.returncode == 1
    assert f"::error file={CONTROLLER},line=2," in broken.stdout


def test_the_hook_judges_what_is_staged(game):
    shell(game, "git init && git config user.name Test && git config user.email test@example.invalid")
    hook = game / ".git/hooks/pre-commit"
    hook.write_text(code_block("ci.md", "sh"))
    hook.chmod(0o755)

    shell(game, "git add .")
    replace_in(game / CONTROLLER, 'to="Walk"', 'to="Wakl"')
    unstaged = shell(game, "git commit -m First")
    assert unstaged.returncode == 0, unstaged.stdout

    staged = shell(game, "git commit -am Second")
    assert staged.returncode != 0
    assert "Wakl" in staged.stdout
    assert shell(game, "git rev-list --count HEAD").stdout == "1\n"
