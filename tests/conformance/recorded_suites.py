"""The suites whose answers were recorded from the engine."""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from trial import ERROR, Json, Outcome, Trial, cases, view_of

TOLERANCE = 1e-4


def close_to(got: Json, want: Json) -> bool:
    """An object may hold more members than are wanted."""
    if isinstance(want, dict):
        return isinstance(got, dict) and all(close_to(got.get(key), value) for key, value in want.items())
    if isinstance(want, list):
        return isinstance(got, list) and len(got) == len(want) and all(map(close_to, got, want))
    if type(want) in (int, float):
        return type(got) in (int, float) and bool(abs(got - want) <= TOLERANCE * max(1, abs(want)))
    return bool(got == want)


def agrees(engines_code: str, errors: set[str]) -> bool:
    """The engine stops at its first error, and has no code for a file that it takes."""
    return engines_code in errors if engines_code else not errors


def verdicts(trial: Trial) -> Iterator[Outcome]:
    by_file = {f"{number}.{case['ext']}": case for number, case in enumerate(cases("verdicts"))}
    for file, case in by_file.items():
        trial.write(file, case["text"])
    printed: dict[str, set[str]] = defaultdict(set)
    for found in trial.check(trial.scratch):
        if found["severity"] == "error":
            printed[Path(found["file"]).name].add(found["code"])

    with trial.server() as client:
        for file, case in by_file.items():
            view = view_of(client, trial.uri(file), case["text"])
            served = {found["code"] for found in view.diagnostics if found["severity"] == ERROR}
            right = agrees(case["code"], served) and agrees(case["code"], printed[file])
            fault = f"engine: {case['code'] or 'accepted'}; lsp: {served}; check: {printed[file]}"
            yield Outcome(case["name"], None if right else fault)


def transition_around(text: str, line: int) -> int:
    """The line on which the last transition up to that line starts. Lines count from 1."""
    lines = text.split("\n")[:line]
    heads = [number for number, each in enumerate(lines, 1) if each.startswith("  transition")]
    return max(heads, default=line)


def dead(trial: Trial) -> Iterator[Outcome]:
    with trial.server() as client:
        for case in cases("dead"):
            view = view_of(client, trial.uri("case.aectrl"), case["text"])
            ranges = [found["range"] for found in view.diagnostics if found["code"] == "dead-transition"]
            flagged = sorted({transition_around(case["text"], each["start"]["line"] + 1) for each in ranges})
            fault = f"flagged {flagged}, dead {case['dead']}"
            yield Outcome(case["name"], None if flagged == case["dead"] else fault)


def formats(trial: Trial) -> Iterator[Outcome]:
    layouts = [(case["name"], case["text"], case["formatted"]) for case in cases("format")]
    for path in trial.animation_files():
        text = path.read_text(encoding="utf-8")
        layouts.append((path.name, text, text))
    for name, text, formatted in layouts:
        got = trial.call("fmt", "-", stdin=text)
        yield Outcome(name, None if got == formatted else f"got {got[:100]!r}")


def first_difference(ticks: list[Json], engines_ticks: list[Json]) -> str | None:
    if len(ticks) != len(engines_ticks):
        return f"{len(ticks)} ticks, engine: {len(engines_ticks)}"
    for number, (got, want) in enumerate(zip(ticks, engines_ticks, strict=True)):
        if not close_to(got, want):
            return f"tick {number}: {got}, engine: {want}"
    return None


def run(trial: Trial) -> Iterator[Outcome]:
    for case in cases("run"):
        arguments = [trial.write("case.aectrl", case["text"])]
        for state, seconds in case["lengths"].items():
            arguments += ["--length", f"{state}={seconds}"]
        steps = "".join(json.dumps(step) + "\n" for step in case["steps"])
        ticks = [json.loads(line) for line in trial.call("run", *arguments, stdin=steps).splitlines()]
        yield Outcome(case["name"], first_difference(ticks, case["trace"]))


def sample(trial: Trial) -> Iterator[Outcome]:
    for case in cases("sample"):
        times = ",".join(map(str, case["times"]))
        got = json.loads(trial.call("sample", trial.write("case.aeanim", case["text"]), "--at", times))
        yield Outcome(case["name"], None if close_to(got, case["tracks"]) else f"got {str(got)[:150]}")
