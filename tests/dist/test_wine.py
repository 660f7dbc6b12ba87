"""A package on Windows, under Wine. AETEXT_PACKAGE is the archive's path without its suffix.

It is the native program's, or the npm package if WINDOWS_NODE names a node.exe to run that with.
"""

import json
import os
import shutil
import subprocess
import tempfile
from pathlib import Path
from urllib.parse import quote, unquote

import pytest
from lsp_client import PATIENCE, Client, edits_by_uri

from docs import ROOT, replace_in

ENVIRONMENT = {**os.environ, "WINEDEBUG": "-all", "WINEDLLOVERRIDES": "mscoree,mshtml=", "LC_ALL": "C.UTF-8"}
DRIVE_C = Path(os.environ["WINEPREFIX"]) / "drive_c"
WINDOWS_NODE = os.environ.get("WINDOWS_NODE")
CONTROLLER = "assets/anim/player.aectrl"
SCRIPT = "scripts/player/player.aes"

# What only a Windows program could get wrong.
OWN_VERDICTS = [
    ("aectrl", "", 'controller {\r\n  state "走る" {}\r\n}\r\n'),
    ("aectrl", "", 'controller { state "a\x1ab" speed=1.5e-3 {} }'),
    ("aectrl", "syntax", '\ufeffcontroller { state "A" {} }'),
    ("aectrl", "syntax", 'controller { state "A" speed=1e999 {} }'),
]


def verdicts():
    """Each is an extension, the engine's code or "" if it takes the file, and a text."""
    recorded = ROOT / "tests/conformance/cases/verdicts.jsonl"
    cases = map(json.loads, recorded.read_bytes().splitlines())
    return OWN_VERDICTS + [(case["ext"], case["code"], case["text"]) for case in cases]


@pytest.fixture(scope="module")
def command(tmp_path_factory):
    """Starts Wine's own processes first, or they would inherit a test's pipes and hold them open."""
    package = Path(os.environ["AETEXT_PACKAGE"])
    unpacked = tmp_path_factory.mktemp("archive")
    shutil.unpack_archive(f"{package}.{'tgz' if WINDOWS_NODE else 'zip'}", unpacked)
    quietly = {"env": ENVIRONMENT, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    DRIVE_C.parent.mkdir(parents=True, exist_ok=True)
    subprocess.run(["wineserver", "--persistent"], **quietly)
    subprocess.run(["wineboot", "--init"], check=True, **quietly)
    if WINDOWS_NODE:
        subprocess.run(["wine", "winecfg", "-v", "win10"], check=True, **quietly)
        yield ["wine", WINDOWS_NODE, f"Z:{unpacked}/package/aetext.js"]
    else:
        yield ["wine", str(unpacked / package.name / "aetext.exe")]
    subprocess.run(["wineserver", "--kill"], **quietly)


@pytest.fixture
def folder(command):
    with tempfile.TemporaryDirectory(prefix="Игра 走 é #%", dir=DRIVE_C) as name:
        yield Path(name)


@pytest.fixture
def game(folder):
    return shutil.copytree(ROOT / "examples", folder / "game")


@pytest.fixture
def aetext(command, folder):
    def run(*arguments, stdin=b""):
        options = {"cwd": folder, "env": ENVIRONMENT, "capture_output": True, "timeout": PATIENCE}
        return subprocess.run([*command, *arguments], input=stdin, **options)

    return run


@pytest.fixture
def client(command):
    server = Client(command=[*command, "lsp"], env=ENVIRONMENT)
    yield server
    server.stop()


def windows_path(path):
    return "C:\\" + "\\".join(path.relative_to(DRIVE_C).parts)


def uri_of(path, drive="c%3A"):
    return f"file:///{drive}/{quote(path.relative_to(DRIVE_C).as_posix())}"


def agrees(code, errors):
    return code in errors if code else not errors


def test_check_gives_the_engines_verdicts(aetext, folder):
    cases = verdicts()
    for number, (extension, _, text) in enumerate(cases):
        (folder / f"{number}.{extension}").write_bytes(text.encode())
    errors = [set() for _ in cases]
    for found in json.loads(aetext("check", "--format", "json", windows_path(folder)).stdout):
        if found["severity"] == "error":
            errors[int(Path(found["file"].replace("\\", "/")).stem)].add(found["code"])
    assert [case for case, codes in zip(cases, errors, strict=True) if not agrees(case[1], codes)] == []


def test_the_server_gives_the_engines_verdicts(client, folder):
    client.initialize(rootUri=uri_of(folder))
    for number, (extension, code, text) in enumerate(verdicts()):
        uri = client.open(uri_of(folder / f"{number}.{extension}"), text)
        assert agrees(code, {found["code"] for found in client.diagnostics(uri) if found["severity"] == 1}), (
            text
        )
        client.close(uri)
    client.request("shutdown")
    client.notify("exit", None)
    if WINDOWS_NODE:
        # Under Wine it reads stdin as a file, and cannot end while such a read waits.
        client.process.stdin.close()
    assert client.exit_code() == 0


def test_a_path_with_back_slashes_is_checked_within_its_project(aetext, game):
    assert aetext("check", "--strict", "game").returncode == 0
    (game / "assets/anim/clips/walk.aeanim").unlink()
    for path in [r"game\assets\anim\player.aectrl", windows_path(game / CONTROLLER), r".\GAME\Assets"]:
        found = json.loads(aetext("check", "--format", "json", path).stdout)
        assert "ANC004" in [each["code"] for each in found if each["file"].endswith("player.aectrl")], path


def test_names_in_any_script_are_written_and_printed(aetext, folder):
    file = folder / "勇者 é.aectrl"
    file.write_bytes('controller {\r\nstate   "Ходьба"{}\r\n}\r\n'.encode())
    assert aetext("fmt", file.name).returncode == 0
    assert file.read_bytes() == 'controller {\r\n  state "Ходьба" {}\r\n}\r\n'.encode()
    assert aetext("new", "新.aectrl").returncode == 0
    assert sorted(path.name for path in folder.iterdir()) == sorted([file.name, "新.aectrl"])
    missing = aetext("check", "нет.aectrl")
    assert missing.returncode == 2 and "нет.aectrl" in missing.stderr.decode()


@pytest.mark.parametrize("line_end", [b"\n", b"\r\n"])
def test_standard_streams_are_binary(aetext, line_end):
    text = line_end.join([b"controller {", b'  state "\x1a \xff %s" {}' % (b"x" * 1_000_000), b"}", b""])
    assert aetext("fmt", "-", stdin=text).stdout == text


@pytest.mark.parametrize("drive", ["c%3A", "C:", "c:"])
def test_a_session_answers_in_the_clients_spelling(client, game, drive):
    client.initialize(workspaceFolders=[{"uri": uri_of(game, drive), "name": "game"}])
    uri = client.open(uri_of(game / CONTROLLER, drive), (game / CONTROLLER).read_text())
    assert client.codes(uri) == []
    edit = client.ask_at("rename", uri, 'param "Cro|uching"', newName="Sneaking")
    assert uri in edits_by_uri(edit)
    (script,) = [edited for edited in edits_by_uri(edit) if edited.endswith(".aes")]
    assert script.startswith(f"file:///{drive}/") and unquote(script) == unquote(uri_of(game / SCRIPT, drive))


def test_every_spelling_is_one_file(client, game):
    replace_in(game / SCRIPT, '"Crouching"', '"Sneaking"')
    client.initialize(rootUri=uri_of(game, "c%3A"))
    script = client.open(uri_of(game / SCRIPT, "c:"), (game / SCRIPT).read_text())
    assert client.codes(script) == ["unknown-name"]
    client.open(
        uri_of(game / CONTROLLER, "C:"), (game / CONTROLLER).read_text().replace("Crouching", "Sneaking")
    )
    assert client.codes(script) == []


def test_paths_past_260_characters_are_read_and_written(aetext, client, folder):
    deep = folder.joinpath(*["длинное имя " + "x" * 48] * 5)
    game = shutil.copytree(ROOT / "examples", deep / "game")
    assert len(windows_path(game)) > 300
    controller = game / CONTROLLER
    tidy = controller.read_bytes()

    replace_in(controller, "  state", "state")
    assert aetext("fmt", windows_path(game)).returncode == 0
    assert controller.read_bytes() == tidy
    assert aetext("new", str(game.relative_to(folder) / "assets/new/hero.aectrl")).returncode == 0
    written = sorted(path.name for path in (game / "assets/new").iterdir())
    assert written == ["hero.aectrl", "hero.aectrl.meta"]

    (game / "assets/anim/clips/walk.aeanim").unlink()
    for path in [windows_path(game), "\\\\?\\" + windows_path(game), str(game.relative_to(folder))]:
        assert "ANC004" in [
            each["code"] for each in json.loads(aetext("check", "--format", "json", path).stdout)
        ]
    client.initialize(rootUri=uri_of(game))
    assert "ANC004" in client.codes(client.open(uri_of(controller), tidy.decode()))
