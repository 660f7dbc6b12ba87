"""What every suite works with: the program, a scratch folder, and the cases."""

from __future__ import annotations

import json
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from lsp_client import PATIENCE, Client

Json = Any

TESTS = Path(__file__).resolve().parents[1]
GAMES = TESTS / "games"
ANIMATION_SUFFIXES = (".aectrl", ".aeanim")
# The protocol's severities.
ERROR, WARNING = 1, 2


class Outcome(NamedTuple):
    name: str
    # What went wrong, if anything did.
    fault: str | None = None


class View(NamedTuple):
    """What an editor shows of a document."""

    diagnostics: list[Json]
    outline: list[Json]


@dataclass
class Trial:
    program: str
    scratch: Path
    corpus: Path | None

    def animation_files(self) -> list[Path]:
        """Whole controllers and clips without an error, in the engine's layout."""
        folders = [TESTS.parent / "examples", GAMES / "crab", *([self.corpus] if self.corpus else [])]
        files = [path for folder in folders for path in sorted(folder.rglob("*"))]
        return [path for path in files if path.suffix in ANIMATION_SUFFIXES]

    @contextmanager
    def server(self, root: Path | None = None) -> Iterator[Client]:
        client = Client(command=[self.program, "lsp"])
        try:
            yield client.initialize(root or self.scratch)
        finally:
            client.stop()

    def uri(self, name: str) -> str:
        return (self.scratch / name).as_uri()

    def write(self, name: str, text: str) -> str:
        (self.scratch / name).write_bytes(text.encode())
        return str(self.scratch / name)

    def run(self, *arguments: str, stdin: str = "") -> subprocess.CompletedProcess[bytes]:
        command = [self.program, *arguments]
        return subprocess.run(command, input=stdin.encode(), capture_output=True, timeout=PATIENCE)

    def call(self, *arguments: str, stdin: str = "") -> str:
        """The output of a command that ran, with or without findings."""
        done = self.run(*arguments, stdin=stdin)
        if done.returncode not in (0, 1):
            raise RuntimeError(f"{done.args} exited with {done.returncode}: {done.stderr.decode()}")
        return done.stdout.decode()

    def check(self, folder: Path) -> Json:
        return json.loads(self.call("check", "--format", "json", str(folder)))


def cases(suite: str) -> list[Json]:
    lines = (Path(__file__).parent / "cases" / f"{suite}.jsonl").read_bytes().splitlines()
    return [json.loads(line) for line in lines]


def view_of_open(client: Client, uri: str) -> View:
    return View(client.diagnostics(uri), client.ask("documentSymbol", uri) or [])


def view_of(client: Client, uri: str, text: str) -> View:
    """Opens the text afresh, and closes it again."""
    client.open(uri, text)
    view = view_of_open(client, uri)
    client.close(uri)
    return view
