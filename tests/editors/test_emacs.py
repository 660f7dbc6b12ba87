"""Emacs with Eglot in a tmux of its own, set up by the text of docs/other-editors.md."""

import os

import pytest
from terminal_editor import TerminalEditor

from docs import code_block, replace_in

CONTROLLER = "assets/anim/player.aectrl"
# Compiling Emacs's own Lisp in the background would take the machine from the test.
NO_COMPILING = "(setq native-comp-jit-compilation nil inhibit-startup-screen t)"


@pytest.fixture
def emacs(tmp_path):
    """Showing the example controller, with the cursor on a misspelt state."""
    editor = TerminalEditor(tmp_path)
    editor.configure(".emacs.d/init.el", code_block("other-editors.md", "elisp"))
    (tmp_path / ".emacs.d/early-init.el").write_text(NO_COMPILING)
    replace_in(editor.game / CONTROLLER, 'entry="Idle"', 'entry="Idel"')
    editor.start(os.environ.get("EMACS_PROGRAM", "emacs"), "-nw", CONTROLLER)
    try:
        editor.see("Flymake[1 ")
        editor.keys("M-x", "flymake-goto-next-error", "Enter")
        editor.see("ANC002")
        yield editor
    finally:
        editor.end()


def test_a_mistake_is_shown_and_mended(emacs):
    emacs.keys("M-x", "eglot-code-actions", "Enter")
    emacs.see("Change to")
    emacs.keys("Enter")
    emacs.wait(lambda screen: 'entry="Idle"' in screen and "Flymake[0 " in screen)


def test_a_name_is_completed_and_a_clip_is_named(emacs):
    emacs.see("walk.aeanim")
    emacs.keys("C-s", "Idel", "Enter", "M-BSpace", "Crou", "C-M-i")
    emacs.see('entry="Crouch"')


def test_a_rename_reaches_the_script(emacs):
    emacs.keys("C-s", "Crouchi", "Enter", "M-x", "eglot-rename", "Enter")
    emacs.see("Rename")
    emacs.keys("Ducking", "Enter")
    emacs.see('cond "Ducking"')
    emacs.keys("C-x", "s", "!")
    script = emacs.game / "scripts/player/player.aes"
    emacs.wait(lambda _: 'SetBool("Ducking"' in script.read_text())
    emacs.wait(lambda _: 'param "Ducking"' in (emacs.game / CONTROLLER).read_text())


def test_a_meta_file_is_ours_only_by_its_first_line(emacs):
    (emacs.game / "unity.png.meta").write_text("fileFormatVersion: 2\n")
    emacs.keys("C-x", "C-f", f"{emacs.game}/unity.png.meta", "Enter")
    emacs.see("(Fundamental)")
    replace_in(emacs.game / "assets/sprites/pip.png.meta", "importer=", "importr=")
    emacs.keys("C-x", "C-f", f"{emacs.game}/assets/sprites/pip.png.meta", "Enter")
    emacs.wait(lambda screen: "importr=" in screen and "Flymake[" in screen and "Flymake[0 0]" not in screen)
