"""`aetext check`, and what all commands share."""

import json
import os
import pty
import re

import pytest
from documents import CLIP, CONTROLLER, MISSPELT, write_files
from lsp_client import ROOT

WARNED = CONTROLLER.replace('state "Run"', 'state "Run" speed="2"')
HINTED = CONTROLLER.replace('state "Air"', 'state "Lost" {} state "Air"')
TWICE = 'controller {\n  state "A" {}\n  state "A" {}\n}\n'


def errors(findings, *paths, **options):
    return [found for found in findings(*paths, **options) if found["severity"] == "error"]


@pytest.mark.parametrize("command", [[], ["check"], ["fmt"], ["lsp"]])
def test_help_and_version_everywhere(aetext, command):
    version, usage = aetext(*command, "--version"), aetext(*command, "--help")
    assert (version.returncode, version.stdout) == (0, f"aetext {(ROOT / 'VERSION').read_text().strip()}\n")
    assert usage.returncode == 0
    assert " ".join(["aetext", *command, "[OPTIONS]"]) in usage.stdout


@pytest.mark.parametrize(
    ("call", "named"),
    [
        ("", "aetext [OPTIONS]"),
        ("dance", "dance"),
        ("check", "PATH"),
        ("check --loud .", "--loud"),
        ("check --format xml .", "xml"),
        ("fmt - a.aectrl", "`-`"),
        ("lsp --clientProcessId me", "`me`"),
    ],
)
def test_a_wrong_call_exits_with_2_and_names_the_fault(aetext, call, named):
    done = aetext(*call.split())
    assert (done.returncode, done.stdout) == (2, "")
    assert named in done.stderr


@pytest.mark.parametrize(
    ("text", "usual", "strict"), [(CONTROLLER, 0, 0), (HINTED, 0, 0), (WARNED, 0, 1), (MISSPELT, 1, 1)]
)
def test_exit_codes(aetext, tmp_path, text, usual, strict):
    write_files(tmp_path, {"a.aectrl": text})
    assert (aetext("check", ".").returncode, aetext("check", "--strict", ".").returncode) == (usual, strict)


def test_a_missing_path_exits_with_2_and_the_others_are_still_checked(aetext, tmp_path):
    write_files(tmp_path, {"a.aectrl": MISSPELT})
    done = aetext("check", "--format", "json", "gone.aectrl", "a.aectrl")
    assert (done.returncode, done.stderr) == (
        2,
        "aetext: cannot read gone.aectrl: no such file or directory\n",
    )
    assert "ANC002" in [found["code"] for found in json.loads(done.stdout)]


def test_text_shows_the_line_a_caret_the_notes_and_a_count(aetext, tmp_path):
    write_files(tmp_path, {"anim/a.aectrl": TWICE, "anim/b.aeanim": CLIP})
    head, line, caret, note, *_, count = aetext("check", "anim").stdout.splitlines()
    assert re.fullmatch(r"anim/a\.aectrl:3:9: error: .+ \[ANC006\]", head)
    assert (line, caret) == ('    3 |   state "A" {}', "      |         ^~~")
    assert note.startswith("anim/a.aectrl:2:9: note: ")
    assert count == "Checked 2 files: 1 error, 0 warnings, 0 hints."


@pytest.mark.parametrize(("environment", "coloured"), [({}, True), ({"NO_COLOR": "1"}, False)])
def test_colour_on_a_terminal(aetext, tmp_path, environment, coloured):
    write_files(tmp_path, {"a.aectrl": TWICE})
    ours, theirs = pty.openpty()
    aetext("check", ".", stdout=theirs, env={"TERM": "xterm", **environment})
    assert (b"\x1b[1;31merror:" in os.read(ours, 4096)) == coloured


def test_json_counts_lines_and_characters_from_1(findings, tmp_path):
    write_files(tmp_path, {"é.aectrl": 'controller {\n  state "攻👋" {} entry=Oops\n}\n'})
    [found] = errors(findings, "é.aectrl")
    assert "Oops" in found.pop("message")
    place = {"file": "é.aectrl", "line": 2, "column": 23, "endLine": 2, "endColumn": 27}
    assert found == {**place, "severity": "error", "code": "ANC002"}


def test_github_and_sarif(aetext, tmp_path):
    write_files(tmp_path, {"my anim/a,b.aectrl": TWICE})
    commands = aetext("check", "--format", "github", ".").stdout
    assert commands.startswith(
        "::error file=my anim/a%2Cb.aectrl,line=3,endLine=3,col=9,endColumn=12,title=ANC006::"
    )
    [run] = json.loads(aetext("check", "--format", "sarif", ".").stdout)["runs"]
    [result] = run["results"]
    assert [result["ruleId"]] == [rule["id"] for rule in run["tool"]["driver"]["rules"]] == ["ANC006"]
    assert result["locations"][0]["physicalLocation"] == {
        "artifactLocation": {"uri": "my%20anim/a%2Cb.aectrl"},
        "region": {"startLine": 3, "startColumn": 9, "endLine": 3, "endColumn": 12},
    }


def test_folders_are_searched_for_our_files_alone_and_each_is_listed_once(findings, tmp_path):
    unity_meta = "fileFormatVersion: 2\nguid: 0123\n"
    write_files(
        tmp_path, {"b/c.AECTRL": TWICE, "a.aectrl": TWICE, "notes.txt": "{", "notes.txt.meta": unity_meta}
    )
    (tmp_path / "b" / "up").symlink_to(tmp_path)
    (tmp_path / "b" / "dangling.aectrl").symlink_to(tmp_path / "gone")
    assert [found["file"] for found in findings(".", "b", "a.aectrl")] == ["a.aectrl", "b/c.AECTRL"]


def test_a_file_that_is_named_outright_is_checked_whatever_its_extension(findings, tmp_path):
    write_files(tmp_path, {"draft.txt": TWICE})
    assert [found["code"] for found in findings("draft.txt")] == ["ANC006"]


@pytest.mark.parametrize(
    ("name", "text"), [("notes.md", "some text; more, here\n"), ("a.png.meta", "guid: 1\n")]
)
@pytest.mark.parametrize("command", [["check", "--fix"], ["fmt"]])
def test_the_file_of_another_tool_is_refused_and_left_alone(aetext, tmp_path, command, name, text):
    write_files(tmp_path, {name: text})
    done = aetext(*command, name)
    assert (done.returncode, (tmp_path / name).read_text()) == (2, text)
    assert f"{name} is no aetext file" in done.stderr


def test_fix_applies_only_what_cannot_change_the_intent(aetext, tmp_path):
    write_files(tmp_path, {"a.aectrl": MISSPELT.replace("0.1", "0.1f").replace("\n", "\r\n")})
    assert "--fix` mends 4 " in aetext("check", ".").stdout
    done = aetext("check", "--fix", "--format", "json", ".")
    assert (tmp_path / "a.aectrl").read_bytes().decode() == MISSPELT.replace("\n", "\r\n")
    assert (done.returncode, done.stderr) == (1, "Fixed a.aectrl\n")
    assert [found["code"] for found in json.loads(done.stdout) if found["severity"] == "error"] == ["ANC002"]


SAVED_ALIKE = {
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "tabs": lambda text: text.replace("  ", "\t").encode(),
    "trailing spaces": lambda text: text.replace("\n", " \t\n").encode(),
    "no final newline": lambda text: text.rstrip().encode(),
    "accents": lambda text: text.replace("Idle", "Arrêt").encode(),
    "Latin-1": lambda text: text.replace("Idle", "Arrêt").encode("latin-1"),
}


@pytest.mark.parametrize("form", SAVED_ALIKE)
def test_files_as_people_save_them_give_the_clean_result(findings, tmp_path, form):
    save = SAVED_ALIKE[form]
    folder = "Мои игры (2) #1 100%"
    write_files(tmp_path / folder, {"good.aectrl": save(CONTROLLER), "bad.aectrl": save(MISSPELT)})
    found = errors(findings, folder, env={**os.environ, "LC_ALL": "de_DE.UTF-8"})
    assert [(each["file"], each["line"], each["code"]) for each in found] == [
        (f"{folder}/bad.aectrl", 8, "ANC002")
    ]


@pytest.mark.parametrize(
    ("codec", "cause"), [("utf-8", "byte order mark"), ("utf-16-le", "UTF-16"), ("utf-16-be", "UTF-16")]
)
def test_an_encoding_that_the_engine_refuses_is_named_and_fixed(aetext, findings, tmp_path, codec, cause):
    text = CONTROLLER.replace("Idle", "Arrêt 👋")
    write_files(tmp_path, {"a.aectrl": ("\ufeff" + text).encode(codec)})
    [found] = findings(".")
    assert cause in found["message"]
    assert aetext("check", "--fix", ".").returncode == 0
    assert (tmp_path / "a.aectrl").read_bytes() == text.encode()


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="this system has no /dev/full")
def test_a_report_that_cannot_be_written_is_no_success(aetext):
    with open("/dev/full", "wb") as full:
        done = aetext("check", ".", stdout=full)
    assert done.returncode == 2
    assert "cannot write the output" in done.stderr
