"""The starters, and a walk through each one's moves with the clips of examples/."""

import json
import re

import pytest
from lsp_client import ROOT

EXAMPLES = ROOT / "examples"
EXAMPLE_OF = {"basic": "player", "brawler": "brawler", "run-and-gun": "gunner"}
TICK = 0.01


def example_of(starter):
    return EXAMPLES / f"assets/anim/{EXAMPLE_OF[starter]}.aectrl"


@pytest.fixture
def walk(aetext):
    """Takes steps of (params to set, seconds to play, the states that must be entered meanwhile)."""

    def play(starter, *steps):
        spans = [round(seconds / TICK) for _, seconds, _ in steps]
        lines = [{"dt": TICK}]
        for (params, _, _), ticks in zip(steps, spans, strict=True):
            lines += [{"dt": TICK, "set": params}] + [{"dt": TICK}] * (ticks - 1)
        done = aetext("run", example_of(starter), stdin="".join(json.dumps(line) + "\n" for line in lines))
        assert (done.returncode, done.stderr) == (0, "")
        entries = (json.loads(line)["entered"] for line in done.stdout.splitlines())
        assert next(entries) == ["Idle"]
        entered = [[state for _ in range(ticks) for state in next(entries)] for ticks in spans]
        assert entered == [expected for _, _, expected in steps]

    return play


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
def test_a_starter_is_its_example_with_other_clips(aetext, tmp_path, starter):
    aetext("new", "hero", "--starter", starter)
    written, example = (tmp_path / "hero.aectrl").read_text(), example_of(starter).read_text()
    clip = re.compile(r'asset\("\w+"\)')
    assert clip.sub("", written) == clip.sub("", example), "run scripts/examples/generate.py"
    assert written.count("  state ") == written.count(" pos=")
    assert json.loads(aetext("check", "--format", "json", "hero.aectrl").stdout) == []


def test_basic(walk):
    walk(
        "basic",
        ({"Speed": 2}, 0.3, ["Walk"]),
        ({"Speed": 6}, 0.3, ["Run"]),
        ({"Crouching": True}, 0.3, ["Crouch"]),
        ({"Crouching": False, "Speed": 0}, 0.05, ["Idle"]),
        ({"Jumped": True, "Grounded": False}, 1, ["Jump"]),
        ({"Grounded": True, "Speed": 6}, 0.5, ["Idle", "Walk", "Run"]),
        ({"Speed": 0}, 0.5, ["Walk", "Idle"]),
    )


def test_brawler_jumps(walk):
    walk(
        "brawler",
        ({"Speed": 3}, 0.1, ["Run"]),
        ({"Jumped": True, "Grounded": False}, 0.1, ["Jump"]),
        ({"Jumped": True}, 0.6, ["Jump", "Fall"]),
        ({"Jumped": True}, 0.6, ["Jump", "Fall"]),
        ({"OnWall": True}, 0.1, ["Wall Slide"]),
        ({"Jumped": True, "OnWall": False}, 0.6, ["Wall Jump", "Fall"]),
        ({"Bounced": True}, 0.5, ["Bounce", "Fall"]),
        ({"Grounded": True, "Speed": 0}, 0.1, ["Idle"]),
    )


def test_brawler_aimed_attacks(walk):
    walk(
        "brawler",
        ({"Attack": True, "Aim": 1}, 0.4, ["Up Attack", "Idle"]),
        ({"Grounded": False}, 0.1, ["Fall"]),
        ({"Attack": True, "Aim": -1}, 0.4, ["Down Attack", "Fall"]),
    )


def press(count):
    """What brawler.aes sets on a press. A punch lasts 0.3 s, and may give way to the next after 0.18 s."""
    return {"Attack": True, "Combo": count}


def test_an_early_press_waits_for_the_punch(walk):
    walk(
        "brawler",
        (press(1), 0.05, ["Punch 1"]),
        (press(2), 0.05, []),
        (press(3), 0.1, ["Punch 2"]),
        ({}, 1, ["Punch 3", "Idle"]),
    )


def test_a_timely_press_goes_on_at_once(walk):
    walk(
        "brawler",
        (press(1), 0.25, ["Punch 1"]),
        (press(2), TICK, ["Punch 2"]),
        ({}, 0.24, []),
        (press(3), TICK, ["Punch 3"]),
        ({}, 1, ["Idle"]),
    )


def test_a_late_press_starts_over(walk):
    walk("brawler", (press(1), 0.35, ["Punch 1", "Idle"]), (press(1), 1, ["Punch 1", "Idle"]))


def test_run_and_gun(walk):
    walk(
        "run-and-gun",
        ({"Speed": 3}, 0.2, ["Run"]),
        ({"Grounded": False, "Thrusting": True}, 0.3, ["Air", "Jetpack"]),
        ({"Thrusting": False}, 0.2, ["Air"]),
        ({"Bounced": True}, 0.5, ["Bounce", "Air"]),
        ({"Grounded": True, "Speed": 0}, 0.1, ["Idle"]),
        ({"Fire": True}, 0.1, ["Blaster"]),
        ({"Fire": True}, 0.3, ["Blaster", "Idle"]),
        ({"Fire": True, "Weapon": 1}, 0.5, ["Spread", "Idle"]),
        ({"Fire": True, "Weapon": 2}, 0.8, ["Rocket", "Idle"]),
    )


@pytest.mark.parametrize("name", ["a:b", "con", "hero ", " hero", "what?/hero", "aux/hero", ".aectrl"])
def test_a_name_that_would_not_survive_windows_is_refused(aetext, tmp_path, name):
    done = aetext("new", name)
    assert done.returncode != 0
    assert re.search("Windows|space|needs a name", done.stderr)
    assert list(tmp_path.iterdir()) == []
