"""The npm package's command, AETEXT, does byte for byte what the native program, AETEXT_NATIVE, does."""

import contextlib
import os
import pty
import shutil
import signal
import subprocess

import pytest
from documents import CONTROLLER, large_controller
from lsp_client import AETEXT, PATIENCE, ROOT

PROGRAMS = [os.environ["AETEXT_NATIVE"], AETEXT]
RONIN = "ronin/assets/anim/ronin.aectrl"
UNTIDY = b'controller {\nstate   "A"{}\n}\n'


def files_in(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def outcome(program, folder, arguments, **options):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "input": b"", **options}
    done = subprocess.run([program, *arguments], cwd=folder, timeout=PATIENCE, **options)
    return done.returncode, done.stdout, done.stderr


@pytest.mark.parametrize(
    "call",
    [
        "--help",
        "check --format json ronin",
        "check --format sarif examples",
        "check missing.aectrl",
        "test examples",
        f"graph --format dot {RONIN}",
        "lsp --log-file missing/log",
    ],
)
def test_the_same_output_and_exit_code(tmp_path, call):
    shutil.copytree(ROOT / "tests/games/ronin", tmp_path / "ronin")
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    native, wasm = (outcome(program, tmp_path, call.split()) for program in PROGRAMS)
    assert wasm == native and (native[1] or b"cannot" in native[2])


@pytest.mark.parametrize("path", [b".", b"b\xff\xc3\xa9d/n\xe9.aectrl"])
def test_names_and_text_that_are_not_utf_8(tmp_path, path):
    file = tmp_path / os.fsdecode(b"b\xff\xc3\xa9d/n\xe9.aectrl")
    file.parent.mkdir()
    results = []
    for program in PROGRAMS:
        file.write_bytes(UNTIDY.replace(b"A", b"\xff"))
        results.append((outcome(program, tmp_path, ["fmt", path]), files_in(tmp_path)))
    assert results[0] == results[1]
    assert file.read_bytes() == b'controller {\n  state "\xff" {}\n}\n'


def shown_on_a_terminal(program, folder, environment):
    screen, terminal = pty.openpty()
    outcome(program, folder, ["check", "."], stdout=terminal, stderr=terminal, env=environment)
    os.close(terminal)
    shown = b""
    # The end of a terminal's output is an error.
    with contextlib.suppress(OSError), open(screen, "rb", buffering=0) as source:
        while piece := source.read(4096):
            shown += piece
    return shown


@pytest.mark.parametrize("setting", [{}, {"NO_COLOR": "1"}, {"TERM": "dumb"}])
def test_colours_on_a_terminal(tmp_path, setting):
    (tmp_path / "a.aectrl").write_text(CONTROLLER.replace('to="Run"', 'to="Rnu"'))
    environment = {"PATH": os.environ["PATH"], "TERM": "xterm", **setting}
    native, wasm = (shown_on_a_terminal(program, tmp_path, environment) for program in PROGRAMS)
    assert wasm == native and b"Rnu" in wasm
    assert (b"\x1b[" in wasm) == (not setting)


def test_a_reader_that_has_gone_ends_it_silently(tmp_path):
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer, "wb") as pipe:
        code, _, errors = outcome(AETEXT, tmp_path, ["fmt", "-"], input=UNTIDY, stdout=pipe)
    assert (code, errors) == (128 + signal.SIGPIPE, b"")


def test_a_full_disk_is_reported(tmp_path):
    with open("/dev/full", "wb") as full:
        code, _, errors = outcome(AETEXT, tmp_path, ["fmt", "-"], input=UNTIDY, stdout=full)
    assert (code, errors) == (2, b"aetext: cannot write the output: no space left on device\n")


def test_streams_that_do_not_block(tmp_path):
    def unblock():
        os.set_blocking(0, False)
        os.set_blocking(1, False)

    options = {"input": large_controller(5000).encode()}
    expected = outcome(PROGRAMS[0], tmp_path, ["fmt", "-"], **options)
    assert outcome(AETEXT, tmp_path, ["fmt", "-"], preexec_fn=unblock, **options) == expected
    assert len(expected[1]) > 1 << 17


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.aectrl", "controller { " + "a {" * 254 + "}" * 255),
        ("a.aectrl", "controller x=" + "[" * 254 + "]" * 254 + " {}"),
        ("a.aescene", "scene version=1 {" + 'node "N" {' * 254 + "}" * 255),
        ("aetext.json", "[" * 100_000),
    ],
    ids=["blocks", "lists", "nodes", "json"],
)
def test_the_deepest_nesting_fits_the_stack(tmp_path, name, text):
    (tmp_path / name).write_text(text)
    for call in [["check", "--format", "json", name], ["fmt", "--check", name]]:
        native, wasm = (outcome(program, tmp_path, call) for program in PROGRAMS)
        assert wasm == native and native[0] >= 0
