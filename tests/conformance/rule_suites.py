"""The suites whose answers were worked out from the engine's rules."""

from __future__ import annotations

import json
import shutil
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from trial import GAMES, Json, Outcome, Trial, cases

WORST_FIRST = ["error", "warning", "hint"]


class Finding(NamedTuple):
    file: str
    code: str
    severity: str
    message: str

    def fits(self, pattern: Json) -> bool:
        """A pattern may name a file, some codes, and the mildest severity that counts."""
        mildest = pattern.get("severity", "hint")
        return (
            self.file == pattern.get("file", self.file)
            and self.code in pattern.get("codes", [self.code])
            and WORST_FIRST.index(self.severity) <= WORST_FIRST.index(mildest)
        )


def copy_game(name: str, folder: Path, edits: list[list[str]]) -> Path:
    """Each edit is a file, the text to replace once (empty for a new file), and its replacement."""
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(GAMES / name, folder)
    for file, old, new in edits:
        path = folder / file
        path.parent.mkdir(parents=True, exist_ok=True)
        text = path.read_text(encoding="utf-8") if old else ""
        assert old in text, f"{file} lacks {old!r}"
        path.write_text(text.replace(old, new, 1), encoding="utf-8")
    return folder


def findings(trial: Trial, game: str, edits: list[list[str]]) -> set[Finding]:
    printed = trial.check(copy_game(game, trial.scratch / "game", edits))
    return {
        Finding(Path(each["file"]).name, each["code"], each["severity"], each["message"]) for each in printed
    }


def game_fault(case: Json, new: list[Finding]) -> str | None:
    if "want" in case and not any(finding.fits(case["want"]) for finding in new):
        return f"wanted {case['want']}, got {new[:2]}"
    alarms = [finding for finding in new if "forbid" in case and finding.fits(case["forbid"])]
    return f"false alarm {alarms[0]}" if alarms else None


def edited_games(trial: Trial, suite: str) -> Iterator[Outcome]:
    """A case edits a game. It wants a new finding that fits `want`, and none that fits `forbid`."""
    unedited = {game: findings(trial, game, []) for game in {case["game"] for case in cases(suite)}}
    for case in cases(suite):
        found = findings(trial, case["game"], case["edits"])
        new = found - unedited[case["game"]] if case["edits"] else found
        yield Outcome(case["name"], game_fault(case, sorted(new)))


def scenarios(trial: Trial) -> Iterator[Outcome]:
    """A case adds a file with one test to a game."""
    for case in cases("scenarios"):
        edits = [*case["edits"], ["tests/case.aetest", "", case["tests"]]]
        path = copy_game(case["game"], trial.scratch / "game", edits) / "tests/case.aetest"
        done = trial.run("test", "--format", "json", str(path))
        statuses = [result["status"] for result in json.loads(done.stdout)]
        right = statuses == [case["status"]] and done.returncode == (case["status"] != "passed")
        yield Outcome(case["name"], None if right else f"{statuses}, and exit code {done.returncode}")


def fixes(trial: Trial) -> Iterator[Outcome]:
    """A case's texts stand for bytes, one character each."""
    for number, case in enumerate(cases("fixes")):
        path = trial.scratch / str(number) / case["file"]
        path.parent.mkdir()
        path.write_bytes(case["text"].encode("latin-1"))
        trial.call("check", "--fix", str(path.parent))
        after = path.read_bytes().decode("latin-1")
        yield Outcome(case["name"], None if after in case["allowed"] else f"became {after[:150]!r}")
