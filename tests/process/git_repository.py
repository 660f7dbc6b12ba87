"""A real git repository, for a user who has aetext on the PATH and no settings of their own."""

import os
import shutil
import subprocess
from pathlib import Path

from lsp_client import AETEXT, PATIENCE

from docs import environment


class Repository:
    def __init__(self, root):
        self.root = root
        root.mkdir(exist_ok=True)
        self.environment = {**environment(root.parent), "GIT_CONFIG_NOSYSTEM": "1"}
        # The program's own file may have another name.
        commands = root.parent / "bin"
        commands.mkdir()
        (commands / "aetext").symlink_to(Path(AETEXT).resolve())
        self.environment["PATH"] = f"{commands}{os.pathsep}{self.environment['PATH']}"
        self.run("git", "init", "--initial-branch=main")
        self.run("git", "config", "user.name", "Tester")
        self.run("git", "config", "user.email", "tester@example.invalid")

    def run(self, *words, status=0, cwd=None):
        options = {"cwd": cwd or self.root, "env": self.environment, "timeout": PATIENCE}
        done = subprocess.run(words, capture_output=True, encoding="utf-8", **options)
        assert done.returncode == status, done.stdout + done.stderr
        return done

    def read(self, path):
        return (self.root / path).read_bytes().decode()

    def write(self, path, text):
        (self.root / path).parent.mkdir(parents=True, exist_ok=True)
        (self.root / path).write_bytes(text.encode())

    def commit(self, files):
        for path, text in files.items():
            self.write(path, text)
        self.run("git", "add", "--all")
        self.run("git", "commit", "--message=Work")

    def diverge(self, path, base, ours, theirs):
        """Leaves `main` checked out with ours. Theirs is on `topic`."""
        self.commit({path: base})
        self.run("git", "switch", "--create", "topic")
        self.commit({path: theirs})
        self.run("git", "switch", "main")
        self.commit({path: ours})

    def set_up_with_copy_in(self, folder):
        """Runs `git-setup` from a copy of the program, and leaves no aetext on the PATH."""
        folders = self.environment["PATH"].split(os.pathsep)
        self.environment["PATH"] = os.pathsep.join(f for f in folders if not shutil.which("aetext", path=f))
        folder.mkdir()
        program = Path(shutil.copy(AETEXT, folder))
        self.run(program, "git-setup")
        return program
