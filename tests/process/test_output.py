"""Names and text from users' files stay text in all that the command line prints."""

import json
import re

import pytest
from documents import CONTROLLER, MISSPELT, write_files

NAMES = [
    "a\x1b[2J",
    "a\n::error::b",
    "a\r::error::b",
    "::error::b",
    " \u00a0::error::b",
    "a##[error]b",
    "a##vso[task.complete]",
    "a\x9b2J\u202e",
]
UNTIDY = CONTROLLER.replace("  ", "\t")
CALLS = [
    (["check"], MISSPELT),
    (["check", "--fix"], CONTROLLER.replace("0.1", "0.1f")),
    (["check", "--format", "json"], MISSPELT),
    (["check", "--format", "github"], MISSPELT),
    (["fmt"], UNTIDY),
    (["fmt"], "controller {"),
    (["fmt", "--check"], UNTIDY),
    (["graph"], MISSPELT),
    (["sample", "--at", "0"], CONTROLLER),
    (["new"], CONTROLLER),
    (["new"], None),
    (["check"], None),
    (["check", ".", "--format"], None),
]


def assert_inert(output):
    assert not re.search(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202e]|##\w*\[", output)
    assert not re.search(r"^\s*::(?!\w+ file=)", output, re.MULTILINE)


@pytest.mark.parametrize(("call", "text"), CALLS)
def test_a_file_name_gives_no_commands(aetext, tmp_path, call, text):
    for name in (name + ".aectrl" for name in NAMES):
        if text is not None:
            write_files(tmp_path, {name: text})
        done = aetext(*call, name)
        assert done.stdout + done.stderr
        assert_inert(done.stdout + done.stderr)


@pytest.mark.parametrize(
    "call", [["check"], ["check", "--format", "sarif"], ["graph"], ["graph", "--format", "mermaid"], ["run"]]
)
def test_a_state_name_gives_no_commands(aetext, tmp_path, call):
    name = "\x1b[2J\x9b2J\\n::error::##[error]"
    write_files(tmp_path, {"a.aectrl": f'controller {{\n  state "{name}" {{}}\n  state "{name}2" {{}}\n}}\n'})
    done = aetext(*call, "a.aectrl", stdin='{"dt":0.1}\n')
    assert done.returncode == 0
    assert "2J" in done.stdout
    assert_inert(done.stdout + done.stderr)


def test_json_keeps_the_exact_name(findings, tmp_path):
    write_files(tmp_path, {name + ".aectrl": MISSPELT for name in NAMES})
    found = findings(".")
    assert {each["file"] for each in found} == {name + ".aectrl" for name in NAMES}


def test_a_sarif_message_holds_no_placeholder_and_no_link(aetext, tmp_path):
    write_files(tmp_path, {"a.aectrl": r'controller { state "A" {} entry="{0} [a](1) \\[b" }'})
    [run] = json.loads(aetext("check", "--format", "sarif", ".").stdout)["runs"]
    assert r'"{{0}} \[a\](1) \\\\\[b"' in run["results"][0]["message"]["text"]
