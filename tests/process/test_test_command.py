"""`aetext test`, and `.aetest` files in an editor."""

import json
import shutil
import xml.etree.ElementTree as ET

import pytest
from lsp_client import ROOT
from sample_game import WATCHING

HEAD = 'tests version=1 controller="../assets/crab.aectrl" {\n'
PASSING = '  test "a pinch" {\n    press "Pinch" {}\n    expect "Snap" {}\n  }\n'
FAILING = '  test "::a <walk> & 100%" {\n    set "Pace" value=0.1 {}\n    expect "Walk" {}\n  }\n'


@pytest.fixture
def tests(tmp_path):
    """A file with one test that passes and one that fails, in a copy of the crab."""
    shutil.copytree(ROOT / "tests/games/crab", tmp_path, dirs_exist_ok=True)
    path = tmp_path / "tests/crab.aetest"
    path.parent.mkdir(exist_ok=True)
    path.write_text(HEAD + PASSING + FAILING + "}\n")
    return path


def test_a_failure_is_printed_with_its_line_and_its_reason(aetext, tests):
    done = aetext("test")
    assert done.returncode == 1
    assert done.stdout.startswith("tests/crab.aetest\n  ok   a pinch\n  FAIL ::a <walk> & 100%\n")
    assert 'tests/crab.aetest:8: Expected "Walk" at tick 1, but the state is "Rest".' in done.stdout
    assert "Rest → Walk: needs Pace > 0.5, but it is 0.1" in done.stdout
    assert done.stdout.endswith("Ran 2 tests in 1 file: 1 passed, 1 failed, 0 undecided.\n")
    tests.write_text(HEAD + PASSING + "}\n")
    assert aetext("test", "tests").returncode == 0


def test_the_formats_for_programs(aetext, tests):
    results = json.loads(aetext("test", "--format", "json", "--coverage").stdout)
    assert [(each["line"], each["status"]) for each in results] == [(2, "passed"), (8, "failed")]
    assert set(results[0]) == {"file", "line", "name", "status", "message"}

    report = ET.fromstring(aetext("test", "--format", "junit").stdout)
    assert (report.get("tests"), report.get("failures")) == ("2", "1")
    assert report.find(".//failure/..").get("name") == "::a <walk> & 100%"

    (command,) = aetext("test", "--format", "github").stdout.splitlines()
    assert command.startswith("::error file=tests/crab.aetest,line=8,")
    assert "title=%3A%3Aa <walk> & 100%25::Expected" in command


def test_coverage_adds_up_the_files_of_a_controller(aetext, tests):
    assert "Rest → Walk" in aetext("test", "--coverage").stdout.split("Not taken:")[1]
    tests.with_name("more.aetest").write_text(HEAD + FAILING.replace("0.1", "1") + "}\n")
    missed = aetext("test", "--coverage").stdout.split("Not taken:")[1]
    assert "Walk → Rest" in missed
    assert "Rest → Walk" not in missed
    assert "Rest → Snap" not in missed


@pytest.mark.parametrize(
    ("text", "error"),
    [
        (HEAD + PASSING.replace("Snap", "Snpa") + "}", 'Did you mean "Snap"?'),
        (HEAD.replace("crab", "gone") + PASSING + "}", "There is no controller at this path"),
        (HEAD.replace("=1", "=2") + PASSING + "}", "Update aetext"),
        ("", "[syntax]"),
    ],
)
def test_a_file_with_an_error_fails(aetext, tests, text, error):
    tests.write_text(text)
    done = aetext("test")
    assert done.returncode == 1
    assert error in done.stdout
    assert "0 passed, 1 failed" in done.stdout


def test_finding_no_tests_is_not_a_pass(aetext, tests):
    tests.write_text(HEAD + "}\n")
    for path in ("assets", "tests"):
        done = aetext("test", path)
        assert done.returncode == 1
        assert "found no tests" in done.stderr
    assert aetext("test", "missing").returncode == 2


def test_tests_outside_the_project_get_its_clips(aetext, tests, tmp_path_factory):
    outside = tmp_path_factory.mktemp("outside") / "crab.aetest"
    head = HEAD.replace("..", f"../{tests.parents[1].name}")
    outside.write_text(head + 'test "t" { press "Pinch" {} wait seconds=0.6 {} expect event="Splash" {} } }')
    assert aetext("test", outside).returncode == 0


def test_the_editor_follows_the_controller(launch, tests):
    controller = tests.parents[1] / "assets/crab.aectrl"
    editor = launch().initialize(tests.parents[1], WATCHING)
    uri = editor.open(tests.as_uri(), tests.read_text())
    assert editor.diagnostics(uri) == []
    move = {"oldUri": controller.as_uri(), "newUri": controller.with_name("claw.aectrl").as_uri()}
    assert "../assets/claw.aectrl" in json.dumps(
        editor.request("workspace/willRenameFiles", {"files": [move]})
    )

    editor.open(controller.as_uri(), controller.read_text().replace("Snap", "Clap"))
    assert [each["code"] for each in editor.diagnostics(uri)] == ["bad-test"]


def test_a_counterexample_can_be_pasted_as_a_test(aetext, tests):
    tests.write_text(HEAD + '  never "no rest" from="Snap" { cond "Pace" op=gt value=0.5 {} }\n}\n')
    done = aetext("test")
    assert done.returncode == 1
    assert "A run takes Snap → Rest in tick" in done.stdout
    steps = done.stdout[done.stdout.index('test "breaks: no rest"') : done.stdout.rindex("}") + 1]
    assert 'press "Pinch"' in steps
    tests.write_text(HEAD + steps + "\n}\n")
    assert aetext("test").returncode == 0
