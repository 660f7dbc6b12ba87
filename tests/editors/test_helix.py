"""Helix in a tmux of its own, set up by the text of docs/other-editors.md."""

import os

import pytest
from terminal_editor import TerminalEditor

from docs import code_block, replace_in

CONTROLLER = "assets/anim/player.aectrl"


@pytest.fixture
def helix(tmp_path):
    """Showing the example controller, with the cursor on a misspelt state."""
    editor = TerminalEditor(tmp_path)
    editor.configure(".config/helix/languages.toml", code_block("other-editors.md", "toml"))
    replace_in(editor.game / CONTROLLER, 'entry="Idle"', 'entry="Idel"')
    editor.start(os.environ.get("HELIX_PROGRAM", "hx"), CONTROLLER)
    try:
        editor.see("● 1")
        editor.keys("]", "d")
        editor.see("Idel")
        yield editor
    finally:
        editor.end()


def test_a_mistake_is_shown_and_mended(helix):
    helix.see("ANC002")
    helix.keys("Space", "a")
    helix.wait(lambda screen: "Change" in screen)
    helix.keys("Enter")
    helix.wait(lambda screen: 'entry="Idle"' in screen and "● 1" not in screen)


def test_a_clip_is_named_after_its_id(helix):
    helix.keys(":set lsp.display-inlay-hints true", "Enter")
    helix.see("walk.aeanim")


def test_a_rename_reaches_the_script(helix):
    helix.keys("/Crouching", "Enter", "Space", "r")
    helix.see("rename-to:")
    helix.keys("C-u", "Ducking", "Enter")
    helix.see('cond "Ducking"')
    helix.keys(":write-all", "Enter")
    script = helix.game / "scripts/player/player.aes"
    helix.wait(lambda _: 'SetBool("Ducking"' in script.read_text())
    helix.wait(lambda _: 'param "Ducking"' in (helix.game / CONTROLLER).read_text())


@pytest.mark.parametrize(
    ("file", "text", "slip"),
    [
        ("assets/sprites/pip.png.meta", "importer=", "importr="),
        ("assets/anim/player.aectrl.meta", "importer=", "importr="),
        ("tests/player.aetest", "controller=", "controler="),
    ],
)
def test_other_files_are_checked(helix, file, text, slip):
    replace_in(helix.game / file, text, slip)
    helix.keys(f":open {file}", "Enter")
    helix.wait(lambda screen: slip in screen and "● " in screen)
    helix.keys("]", "d")
    helix.see("Did you mean")
