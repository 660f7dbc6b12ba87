"""The suites that need no answers: they open, damage and edit files that are known to be right."""

from __future__ import annotations

import json
import random
import re
from collections.abc import Iterator
from typing import NamedTuple

from documents import position_of
from lsp_client import Client
from trial import ANIMATION_SUFFIXES, ERROR, WARNING, Json, Outcome, Trial, View, view_of, view_of_open

# The corpus's clips do leave values behind, and it lacks its games' scripts and most of their assets.
TRUE_OF_CORPUS_ANIMATIONS = {"stuck-value"}
TRUE_OF_OTHER_CORPUS_FILES = {"stuck-value", "missing-asset", "PFB001", "unknown-script"}

TYPED = ["", "", *'{}"\\\n\r =[]é攻👋1x', "{}", "\r\n", "any", '\n  state "New 👋" {}\n', "  cond "]
BATCHES_OF_EDITS = 40


def corpus(trial: Trial) -> Iterator[Outcome]:
    assert trial.corpus
    files = sorted(path for path in trial.corpus.rglob("*") if path.is_file() and path.suffix != ".png")
    with trial.server(trial.corpus) as client:
        for path in files:
            view = view_of(client, path.as_uri(), path.read_text(encoding="utf-8"))
            is_animation = path.suffix in ANIMATION_SUFFIXES
            # A file that is named after a code shows that fault on purpose.
            true = {path.stem, *(TRUE_OF_CORPUS_ANIMATIONS if is_animation else TRUE_OF_OTHER_CORPUS_FILES)}
            alarms = [found for found in view.diagnostics if found["severity"] <= WARNING]
            faults = [found["message"] for found in alarms if found["code"] not in true]
            if not view.outline:
                faults.append("no outline")
            yield Outcome(str(path.relative_to(trial.corpus)), faults[0] if faults else None)


class Damage(NamedTuple):
    """A span to delete."""

    start: int
    end: int
    # From this index on, an error counts as beside the damage.
    beside: int


def damages(text: str) -> Iterator[Damage]:
    open_braces: list[int] = []
    for token in re.finditer(r'"(?:[^"\\]|\\.)*"|[{}\[\]()=,]', text):
        start, end = token.span()
        if token[0].startswith('"'):
            yield Damage(start, start + 1, start)
            yield Damage(end - 1, end, start)
        elif token[0] == "}":
            opener = open_braces.pop()
            yield Damage(start, end, opener)
            if opener == start - 1:
                yield Damage(opener, end, opener)
        else:
            if token[0] == "{":
                open_braces.append(start)
            yield Damage(start, end, start)


def outline_lines(symbols: list[Json]) -> set[int]:
    lines = set()
    for symbol in symbols:
        lines |= {symbol["selectionRange"]["start"]["line"], *outline_lines(symbol.get("children", []))}
    return lines


def recovery_fault(view: View, first_line: int, damaged_line: int, whole_outline: set[int]) -> str | None:
    """There must be one error, beside the damage, and the outline may lose only the damaged line."""
    errors = [found["range"]["start"]["line"] for found in view.diagnostics if found["severity"] == ERROR]
    lost = sorted(whole_outline - outline_lines(view.outline) - {damaged_line})
    if len(errors) == 1 and first_line - 1 <= errors[0] <= damaged_line + 1 and not lost:
        return None
    return f"errors on lines {[line + 1 for line in errors]}; outline lost {[line + 1 for line in lost]}"


def recovery(trial: Trial) -> Iterator[Outcome]:
    with trial.server() as client:
        for path in trial.animation_files():
            text, uri = path.read_text(encoding="utf-8"), trial.uri(path.name)
            whole_outline = outline_lines(view_of(client, uri, text).outline)
            assert len(whole_outline) > 1, f"{path} has no outline"
            for start, end, beside in damages(text):
                view = view_of(client, uri, text[:start] + text[end:])
                line = text.count("\n", 0, start)
                fault = recovery_fault(view, text.count("\n", 0, beside), line, whole_outline)
                yield Outcome(f"{path.name}:{line + 1} without {text[start:end]} at {start}", fault)


def outside_line_end(text: str, index: int) -> int:
    """No position lies between a CR and its LF."""
    return index - 1 if index > 0 and text[index - 1 : index + 1] == "\r\n" else index


def random_changes(rng: random.Random, text: str) -> list[Json]:
    changes = []
    for _ in range(rng.randint(1, 3)):
        start = rng.randint(0, len(text))
        end = min(len(text), start + rng.choice([0, 0, 1, 1, 4, 40]))
        start, end, typed = outside_line_end(text, start), outside_line_end(text, end), rng.choice(TYPED)
        span = {"start": position_of(text, start), "end": position_of(text, end)}
        changes.append({"range": span, "text": typed})
        text = text[:start] + typed + text[end:]
    return changes


def sync_fault(client: Client, rng: random.Random, uri: str, twin: str) -> str | None:
    """Edits the open document, and holds it against a twin that is opened afresh each time."""
    for batch in range(BATCHES_OF_EDITS):
        changes = random_changes(rng, client.texts[uri])
        client.change(uri, *changes)
        edited = json.dumps(view_of_open(client, uri)).replace(uri, twin)
        if edited != json.dumps(view_of(client, twin, client.texts[uri])):
            return f"differs after batch {batch}: {changes}"
    return None


def sync(trial: Trial) -> Iterator[Outcome]:
    rng = random.Random(7)
    with trial.server() as client:
        for path in trial.animation_files():
            for line_end in ("\n", "\r\n"):
                text = path.read_text(encoding="utf-8").replace("\n", line_end)
                uri = client.open(trial.uri(path.name), text)
                fault = sync_fault(client, rng, uri, trial.uri("twin" + path.suffix))
                client.close(uri)
                yield Outcome(f"{path.name} {line_end!r}", fault)
