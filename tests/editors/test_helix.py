"""Helix in a tmux of its own, set up by the text of docs/other-editors.md."""

import os
import subprocess
import time

import pytest

from docs import code_block, copy_of_examples, environment, replace_in

CONTROLLER = "assets/anim/player.aectrl"


class Helix:
    def __init__(self, home):
        self.home = home
        self.game = copy_of_examples(home)
        (home / ".config/helix").mkdir(parents=True)
        (home / ".config/helix/languages.toml").write_text(code_block("other-editors.md", "toml"))

    def tmux(self, *arguments):
        command = ["tmux", "-u", "-S", "tmux.socket", *arguments]
        env = environment(self.home)
        return subprocess.run(command, cwd=self.home, env=env, capture_output=True, text=True).stdout

    def start(self, file):
        program = os.environ.get("HELIX_PROGRAM", "hx")
        self.tmux("new-session", "-d", "-x", "160", "-y", "60", "-c", self.game, program, file)

    def keys(self, *keys):
        self.tmux("send-keys", *keys)

    def wait(self, condition):
        deadline = time.monotonic() + 60
        while not condition(screen := self.tmux("capture-pane", "-p")):
            assert time.monotonic() < deadline, screen
            time.sleep(0.1)

    def see(self, text):
        self.wait(lambda screen: text in screen)


@pytest.fixture
def helix(tmp_path):
    """Showing the example controller, with the cursor on a misspelt state."""
    editor = Helix(tmp_path)
    replace_in(editor.game / CONTROLLER, 'entry="Idle"', 'entry="Idel"')
    editor.start(CONTROLLER)
    try:
        editor.see("● 1")
        editor.keys("]", "d")
        editor.see("Idel")
        yield editor
    finally:
        editor.tmux("kill-server")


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
