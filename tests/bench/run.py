"""What the parts of one run share: its options, its clock and its verdicts."""

from __future__ import annotations

import statistics
import subprocess
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from client import Client, Json


def milliseconds(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return (time.perf_counter() - began) * 1000


def time_command(command: list[str]) -> float:
    return milliseconds(lambda: subprocess.run(command, check=True, stdout=subprocess.DEVNULL))


@dataclass
class Run:
    build: Path
    folder: Path
    states: list[int]
    peers: list[str]
    quick: bool
    wasm: Path | None
    missed: list[str] = field(default_factory=list)
    # For each size that was raced, the fastest peer's time from a keystroke to its diagnostics.
    peer_keystroke: dict[int, float] = field(default_factory=dict)

    @property
    def aetext(self) -> str:
        return str(self.build / "aetext")

    def serve(self, text: str, name: str = "hero.aectrl", options: Json = None) -> Client:
        """aetext, with the text open in a folder that is no project."""
        client = Client([self.aetext, "lsp"], self.folder, options=options)
        client.open(self.folder / name, text)
        return client

    def median(self, sample: Callable[[], float]) -> float:
        """Of up to 200 samples, and of fewer where they take long."""
        samples: list[float] = []
        deadline = time.perf_counter() + (0.3 if self.quick else 3)
        while len(samples) < 4 or (len(samples) < 200 and time.perf_counter() < deadline):
            samples.append(sample())
        return statistics.median(samples)

    def at_most(self, what: str, figure: float, goal: float, unit: str) -> None:
        self._report(what, f"{figure:9.2f}{unit:4} at most {goal:.3g}{unit}", figure <= goal)

    def at_least(self, what: str, figure: float, goal: float, unit: str) -> None:
        self._report(what, f"{figure:9.2f}{unit:4} at least {goal:.3g}{unit}", figure >= goal)

    def _report(self, what: str, figures: str, met: bool) -> None:
        print(f"  {what:56}{figures:32}{'met' if met else 'MISSED'}", flush=True)
        if not met:
            self.missed.append(what)
