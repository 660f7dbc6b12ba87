"""An editor in a tmux of its own, in a copy of the examples: keys go in, and the screen comes out."""

import subprocess
import time

from docs import copy_of_examples, environment


class TerminalEditor:
    def __init__(self, home):
        self.home = home
        self.game = copy_of_examples(home)

    def configure(self, file, text):
        (self.home / file).parent.mkdir(parents=True)
        (self.home / file).write_text(text)

    def tmux(self, *arguments):
        command = ["tmux", "-u", "-S", "tmux.socket", *arguments]
        env = environment(self.home)
        return subprocess.run(command, cwd=self.home, env=env, capture_output=True, text=True).stdout

    def start(self, *command):
        self.tmux("new-session", "-d", "-x", "160", "-y", "60", "-c", self.game, *command)

    def end(self):
        self.tmux("kill-server")

    def keys(self, *keys):
        self.tmux("send-keys", *keys)

    def wait(self, condition):
        deadline = time.monotonic() + 60
        while not condition(screen := self.tmux("capture-pane", "-p")):
            assert time.monotonic() < deadline, screen
            time.sleep(0.1)

    def see(self, text):
        self.wait(lambda screen: text in screen)
