"""`check --fix` and `source.fixAll` on whole files."""

import json

import pytest
from documents import CONTROLLER, LFS_POINTER, write_files

NOT_AETEXT = {
    "LFS": LFS_POINTER.encode(),
    "encrypted": b"\0GITCRYPT\0" + bytes(number * 89 % 256 for number in range(2000)),
    "CSV": "id,name\r\n1,Slime\r\n".encode("utf-16"),
    "UTF-16": CONTROLLER.encode("utf-16-le"),
    "UTF-8": CONTROLLER.encode("utf-32"),
}


@pytest.mark.parametrize("cause", NOT_AETEXT)
def test_a_file_that_is_not_aetext_gets_one_error_and_is_never_written(aetext, tmp_path, cause):
    names = ["a.aectrl", "a.aescene", "a.aetable"]
    write_files(tmp_path, dict.fromkeys(names, NOT_AETEXT[cause]))
    done = aetext("check", "--fix", "--format", "json", ".")
    assert [(each["file"], cause in each["message"]) for each in json.loads(done.stdout)] == [
        (name, True) for name in names
    ]
    assert (done.returncode, aetext("fmt", ".").returncode) == (1, 1)
    assert {(tmp_path / name).read_bytes() for name in names} == {NOT_AETEXT[cause]}


def test_malformed_utf16_is_not_converted(aetext, tmp_path):
    saved = CONTROLLER.replace("Idle", "Idle\ud83d").encode("utf-16", "surrogatepass")
    write_files(tmp_path, {"a.aectrl": saved})
    assert aetext("check", "--fix", ".").returncode == 1
    assert (tmp_path / "a.aectrl").read_bytes() == saved


def test_a_result_that_does_not_parse_is_neither_promised_nor_written(aetext, tmp_path):
    text = CONTROLLER.replace("0.1", "0.1f") + "// The end\n"
    write_files(tmp_path, {"a.aectrl": text})
    assert "--fix" not in aetext("check", ".").stdout
    assert aetext("check", "--fix", ".").returncode == 1
    assert (tmp_path / "a.aectrl").read_text() == text


@pytest.mark.parametrize(
    ("members", "fixed"),
    [
        ("state 'é' Speed:'2';\r\n  state Бег", 'state "é" speed=2 {}\r\n  state "Бег" {}'),
        ('state "A" speed="2" loop=once loop=once {}', 'state "A" speed=2 loop=once loop=once {}'),
        ("state 'A' {}\r\n  ; state 'B' {}", None),
    ],
)
def test_the_editor_and_the_command_give_the_same(aetext, client, tmp_path, members, fixed):
    text, wanted = (f"controller {{\r\n  {each}\r\n}}\r\n" for each in (members, fixed or members))
    write_files(tmp_path, {"a.aectrl": text, "aetext.json": '{"ignore": [{"code": "no-effect"}]}'})
    uri = client.open((tmp_path / "a.aectrl").as_uri(), text)
    context = {"diagnostics": [], "only": ["source.fixAll"]}
    actions = client.ask("codeAction", uri, range=client.range_of(uri, "controller"), context=context)
    assert [client.edited(uri, action["edit"]) for action in actions] == ([wanted] if fixed else [])
    aetext("check", "--fix", ".")
    assert (tmp_path / "a.aectrl").read_bytes().decode() == wanted
