"""The npm package, as a user gets it. AETEXT_NPM_PACKAGE is its path."""

import json
import os
import subprocess
import tarfile
from pathlib import Path

import pytest

from docs import ROOT, code_block, copy_of_examples, replace_in

PACKAGE = Path(os.environ["AETEXT_NPM_PACKAGE"])
VERSION = (ROOT / "VERSION").read_text().strip()


@pytest.fixture(scope="module")
def files():
    with tarfile.open(PACKAGE) as archive:
        return {entry.name.removeprefix("package/"): archive.extractfile(entry).read() for entry in archive}


def test_it_installs_nothing_else_and_runs_no_script(files):
    manifest = json.loads(files["package.json"])
    assert (manifest["version"], manifest["engines"]) == (VERSION, {"node": ">=20"})
    assert [key for key in manifest if key == "scripts" or key.lower().endswith("dependencies")] == []


def test_it_holds_the_licences_and_the_manual(files):
    assert b"MIT License" in files["LICENSE"]
    assert all(name in files["THIRD_PARTY_NOTICES.txt"] for name in [b"Emscripten", b"musl", b"zlib"])
    assert b"ANC002" in files["docs/diagnostics.md"]


def test_an_old_node_is_told_what_it_needs(files):
    pretend = b"Object.defineProperty(process.versions, 'node', { value: '18.19.0' });"
    script = pretend + files["aetext.js"].split(b"\n", 1)[1]
    done = subprocess.run(["node", "-"], input=script, capture_output=True)
    assert done.returncode == 2
    assert done.stderr.startswith(b"aetext: this package needs Node.js 20 or later")


def test_the_npx_recipe_fails_on_a_mistake(tmp_path):
    game = copy_of_examples(tmp_path)
    offline = {"npm_config_cache": str(tmp_path / "cache"), "npm_config_offline": "true"}

    def run_recipe():
        environment = {**os.environ, **offline, "AETEXT_PACKAGE": str(PACKAGE)}
        command = ["sh", "-ec", code_block("ci.md", "bash")]
        return subprocess.run(command, cwd=game, env=environment, capture_output=True, text=True)

    clean = run_recipe()
    assert clean.returncode == 0, clean.stdout + clean.stderr
    replace_in(game / "assets/anim/player.aectrl", 'entry="Idle"', 'entry="Idel"')
    broken = run_recipe()
    assert broken.returncode == 1 and "Idel" in broken.stdout
