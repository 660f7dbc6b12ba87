"""The starters, and the examples that are made from them."""

import json
import re
from pathlib import Path

import pytest
from lsp_client import ROOT

EXAMPLES = ROOT / "examples"
EXAMPLE_OF = {"basic": "player", "brawler": "brawler", "run-and-gun": "gunner"}


def example_of(starter):
    return EXAMPLES / f"assets/anim/{EXAMPLE_OF[starter]}.aectrl"


def test_the_examples_have_no_problem_of_any_kind(aetext):
    done = aetext("check", "--strict", "--format", "json", EXAMPLES)
    assert (done.returncode, json.loads(done.stdout)) == (0, [])
    assert aetext("fmt", "--check", EXAMPLES).returncode == 0


def test_the_examples_leave_the_floor_only_by_jump():
    """The engine snaps a grounded Motion2D back to the floor unless Jump() fired."""
    scripts = "".join(path.read_text() for path in EXAMPLES.glob("scripts/**/*.aes"))
    in_the_air = re.findall(
        r"if motion\.Grounded \{[^}]*motion\.Jump\(\)\s*\} else \{\s*motion\.AddVelocity", scripts
    )
    assert len(in_the_air) == scripts.count("AddVelocity") > 0


@pytest.mark.parametrize("starter", EXAMPLE_OF)
def test_a_starter_is_its_example_with_other_clips(aetext, findings, tmp_path, starter):
    aetext("new", "hero", "--starter", starter)
    written, example = (tmp_path / "hero.aectrl").read_text(), example_of(starter).read_text()
    clip = re.compile(r'asset\("\w+"\)')
    assert clip.sub("", written) == clip.sub("", example), "run scripts/examples/generate.py"
    assert written.count("  state ") == written.count(" pos=")
    assert findings("hero.aectrl") == []


def test_the_tests_of_the_examples_pass(aetext):
    done = aetext("test", "--format", "json", EXAMPLES)
    assert done.returncode == 0, done.stdout
    assert {Path(each["file"]).stem for each in json.loads(done.stdout)} == set(EXAMPLE_OF.values())


@pytest.mark.parametrize("name", ["a:b", "con", "hero ", " hero", "what?/hero", "aux/hero", ".aectrl"])
def test_a_name_that_would_not_survive_windows_is_refused(aetext, tmp_path, name):
    done = aetext("new", name)
    assert done.returncode != 0
    assert re.search("Windows|space|needs a name", done.stderr)
    assert list(tmp_path.iterdir()) == []
