"""What `cmake --install` lays down works by itself."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]


def run(*command, cwd=None):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    """An installation that was then moved, so that it cannot lean on an absolute path."""
    scratch = tmp_path_factory.mktemp("install")
    run("cmake", "--install", os.environ.get("AETEXT_BUILD", ROOT / "build"), "--prefix", scratch / "first")
    return (scratch / "first").rename(scratch / "moved")


def test_the_program_runs(prefix, tmp_path):
    assert (ROOT / "VERSION").read_text().strip() in run(prefix / "bin/aetext", "--version")
    run(prefix / "bin/aetext", "new", "hero.aectrl", cwd=tmp_path)
    run(prefix / "bin/aetext", "check", "--strict", "hero.aectrl", cwd=tmp_path)


def test_nothing_names_the_checkout(prefix):
    for file in [prefix / "bin/aetext", *prefix.rglob("*.cmake")]:
        assert bytes(ROOT / "x")[:-1] not in file.read_bytes(), file


def test_an_outside_project_links_the_parser(prefix, tmp_path):
    source = shutil.copytree(ROOT / "tests/package/consumer", tmp_path / "consumer")
    run("cmake", "-S", source, "-B", tmp_path / "build", "-G", "Ninja", f"-DCMAKE_PREFIX_PATH={prefix}")
    run("cmake", "--build", tmp_path / "build")
    assert run(tmp_path / "build/list_blocks") == 'param "Speed"\nstate "Idle"\n'
