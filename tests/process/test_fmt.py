"""`aetext fmt`, and how it and `check --fix` replace a file."""

import os
import resource

import pytest
from documents import CONTROLLER, write_files

UNTIDY = CONTROLLER.replace("  ", "\t").replace("=", " = ")
BROKEN = UNTIDY.replace('state "Run" {}', 'state "Run" pos=[1, 2 {}')
CONFLICT = UNTIDY.replace('\tstate "Run" {}\n', '<<<<<<< ours\nstate "Run" {}\n=======\n>>>>>>> theirs\n')
# Each command, with a text that it turns into CONTROLLER.
WRITERS = [(["fmt"], UNTIDY), (["check", "--fix"], CONTROLLER.replace("0.1", "0.1f"))]


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_stdin_is_printed_with_its_own_line_ends(aetext, ending):
    done = aetext("fmt", "-", stdin=UNTIDY.replace("\n", ending))
    assert (done.returncode, done.stdout, done.stderr) == (0, CONTROLLER.replace("\n", ending), "")


def test_check_lists_what_would_change_and_changes_nothing(aetext, tmp_path):
    write_files(tmp_path, {"a.aectrl": UNTIDY, "b.aectrl": CONTROLLER})
    done = aetext("fmt", "--check", ".")
    assert (done.returncode, done.stdout) == (1, "Not formatted: a.aectrl\n")
    assert (tmp_path / "a.aectrl").read_text() == UNTIDY
    assert [aetext("fmt", "--check", "-", stdin=text).returncode for text in (CONTROLLER, UNTIDY)] == [0, 1]


def test_a_second_run_does_not_touch_the_file(aetext, tmp_path):
    write_files(tmp_path, {"a.aectrl": UNTIDY, "aetext.json": "{ }"})
    assert aetext("fmt", ".").stdout == "Formatted a.aectrl\n"
    written = (tmp_path / "a.aectrl").stat().st_ino
    again = aetext("fmt", ".")
    assert (again.returncode, again.stdout, again.stderr) == (0, "", "")
    assert (tmp_path / "a.aectrl").stat().st_ino == written


@pytest.mark.parametrize(("text", "reason"), [(BROKEN, "]"), (CONFLICT, "conflict")])
def test_broken_text_is_left_alone_with_the_reason(aetext, tmp_path, text, reason):
    write_files(tmp_path, {"a.aectrl": text, "b.aectrl": UNTIDY})
    done = aetext("fmt", ".")
    assert done.returncode == 1
    assert done.stderr.startswith("a.aectrl:6:")
    assert reason in done.stderr.splitlines()[0].removesuffix("[syntax]")
    assert [(tmp_path / name).read_text() for name in ("a.aectrl", "b.aectrl")] == [text, CONTROLLER]
    piped = aetext("fmt", "-", stdin=text)
    assert (piped.returncode, piped.stdout) == (1, text)


@pytest.mark.parametrize(("command", "text"), WRITERS)
def test_the_mode_and_a_link_are_kept(aetext, tmp_path, command, text):
    real = write_files(tmp_path, {"store/a.aectrl": text}) / "store/a.aectrl"
    real.chmod(0o664)
    (tmp_path / "link.aectrl").symlink_to(real)
    assert aetext(*command, "link.aectrl").returncode == 0
    assert (tmp_path / "link.aectrl").is_symlink()
    assert (real.read_text(), real.stat().st_mode & 0o777) == (CONTROLLER, 0o664)
    assert os.listdir(real.parent) == ["a.aectrl"]


@pytest.mark.parametrize(("command", "text"), WRITERS)
@pytest.mark.parametrize("obstacle", ["read-only", "too large"])
def test_a_write_that_fails_leaves_the_original_whole_and_says_so(aetext, tmp_path, command, text, obstacle):
    path = write_files(tmp_path, {"a.aectrl": text}) / "a.aectrl"
    if obstacle == "read-only":
        path.chmod(0o444)
        done = aetext(*command, "a.aectrl")
    else:
        # As on a full disk, the write fails part of the way through.
        done = aetext(
            *command, "a.aectrl", preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (99, 99))
        )
    assert done.returncode == 2
    assert "cannot write a.aectrl" in done.stderr
    assert obstacle in done.stderr
    assert (path.read_text(), os.listdir(tmp_path)) == (text, ["a.aectrl"])
