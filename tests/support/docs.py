"""Lets a test run the very text that a page of the manual shows."""

import os
import re
import shutil
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = Path(os.environ.get("AETEXT", ROOT / "build/aetext")).resolve()


def code_block(page, language):
    (block,) = re.findall(rf"^```{language}\n(.*?)^```", (ROOT / "docs" / page).read_text(), re.M | re.S)
    return block


def copy_of_examples(folder):
    return shutil.copytree(ROOT / "examples", folder / "my game")


def environment(home):
    """That of a user who has aetext on the PATH and no settings of their own."""
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(("XDG_", "GIT_"))}
    return {**inherited, "HOME": str(home), "PATH": f"{PROGRAM.parent}{os.pathsep}{os.environ['PATH']}"}


def replace_in(file, old, new):
    text = file.read_text()
    assert old in text
    file.write_text(text.replace(old, new, 1))
