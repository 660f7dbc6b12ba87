"""The native program in a platform's .vsix and archive. AETEXT_PACKAGE is their path without the suffix."""

import os
import shutil
import subprocess
import zipfile
from pathlib import Path

import pytest

PACKAGE = Path(os.environ["AETEXT_PACKAGE"])
VERSION = (Path(__file__).resolve().parents[2] / "VERSION").read_text().strip()
PLATFORM = PACKAGE.name.removeprefix(f"aetext-{VERSION}-")
WINDOWS = PLATFORM.startswith("win32")
PROGRAM = "aetext.exe" if WINDOWS else "aetext"


@pytest.fixture(scope="module")
def unpacked(tmp_path_factory):
    folder = tmp_path_factory.mktemp("archive")
    shutil.unpack_archive(f"{PACKAGE}.{'zip' if WINDOWS else 'tar.gz'}", folder)
    return folder / PACKAGE.name


@pytest.fixture(scope="module")
def vsix():
    with zipfile.ZipFile(f"{PACKAGE}.vsix") as archive:
        yield archive


def output(*command):
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


def test_both_hold_the_same_program(unpacked, vsix):
    assert vsix.read(f"extension/bin/{PROGRAM}") == (unpacked / PROGRAM).read_bytes()


def test_the_archive_holds_the_licences(unpacked):
    assert "MIT License" in (unpacked / "LICENSE").read_text()
    assert "libuv" in (unpacked / "THIRD_PARTY_NOTICES.txt").read_text()


def test_the_program_needs_no_library_of_the_users(unpacked):
    program = unpacked / PROGRAM
    if WINDOWS:
        lines = output("x86_64-w64-mingw32-objdump", "-p", program).splitlines()
        needed = [line.split()[-1].lower() for line in lines if "DLL Name:" in line]
        assert "kernel32.dll" in needed and not [name for name in needed if name.startswith(("lib", "zlib"))]
    elif PLATFORM.startswith("darwin"):
        assert all("/usr/lib/" in line for line in output("otool", "-L", program).splitlines()[1:])
    else:
        assert "no dynamic section" in output("env", "LC_ALL=C", "readelf", "--dynamic", program)


if not WINDOWS:

    def test_the_program_keeps_its_run_bit_and_runs(unpacked, vsix):
        assert vsix.getinfo("extension/bin/aetext").external_attr >> 16 & 0o111 == 0o111
        assert VERSION in output(unpacked / PROGRAM, "--version")
