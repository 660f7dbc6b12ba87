"""A .vsix that scripts/package wrote. AETEXT_PACKAGE is its path without the suffix."""

import json
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
PACKAGE = Path(os.environ["AETEXT_PACKAGE"])
VERSION = (ROOT / "VERSION").read_text().strip()
PLATFORM = PACKAGE.name.removeprefix(f"aetext-{VERSION}-")


@pytest.fixture(scope="module")
def extension(tmp_path_factory):
    folder = tmp_path_factory.mktemp("vsix")
    shutil.unpack_archive(f"{PACKAGE}.vsix", folder, "zip")
    return folder / "extension"


def files_named_in(value):
    if isinstance(value, str):
        return [value[2:]] if value.startswith("./") else []
    children = value.values() if isinstance(value, dict) else value if isinstance(value, list) else []
    return [file for child in children for file in files_named_in(child)]


def test_it_is_whole(extension):
    manifest = json.loads((extension / "package.json").read_text())
    assert manifest["version"] == VERSION
    for file in [*files_named_in(manifest), manifest["icon"], "docs/diagnostics.md"]:
        assert (extension / file).is_file()
    notices = (extension / "THIRD_PARTY_NOTICES.txt").read_text()
    assert "libuv" in notices and "vscode-languageclient" in notices


def test_only_the_universal_one_is_for_any_platform_and_for_browsers(extension):
    universal = PLATFORM == "universal"
    targets = re.findall(r'TargetPlatform="(.*?)"', (extension.parent / "extension.vsixmanifest").read_text())
    assert targets == ([] if universal else [PLATFORM])
    assert ("browser" in json.loads((extension / "package.json").read_text())) == universal
    assert (extension / "dist/worker.js").exists() == universal
    assert (extension / "bin").exists() != universal


def test_its_webassembly_server_finds_an_error(extension, tmp_path):
    (tmp_path / "a.aectrl").write_text('controller {\n  entry="B"\n  state "A" {}\n}\n')
    command = ["node", extension / "wasm/aetext.js", "check", tmp_path]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, "ANC002" in done.stdout) == (1, True)
