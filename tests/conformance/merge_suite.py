"""The suite of `aetext merge`: two sides' edits of a controller or a scene."""

from __future__ import annotations

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from trial import Json, Outcome, Trial, cases

TOKEN = re.compile(r'"(?:[^"\\]|\\.)*"|[-+#\w.]+|\S')


class Block(NamedTuple):
    # The keyword and the label, then the attributes in the order of their names.
    head: list[str]
    fields: list[str]
    children: list[Block]

    def meaning(self) -> str:
        """The same whatever the layout, and whatever the order of anything."""
        members = sorted(self.fields) + sorted(child.meaning() for child in self.children)
        return f"{' '.join(self.head)} {{{' '.join(members)}}}"


def take_pairs(tokens: list[str]) -> list[str]:
    pairs = []
    while len(tokens) > 1 and tokens[-2] == "=":
        pair = tokens.pop() + tokens.pop() + tokens.pop()
        if pair.endswith("[") or tokens[-1] == "(":
            while pair[-1] not in "])":
                pair += tokens.pop()
        pairs.append(pair)
    return pairs


def take_block(tokens: list[str]) -> Block:
    """The next token is the last of the list."""
    head = [tokens.pop()]
    if tokens[-1].startswith('"'):
        head.append(tokens.pop())
    block = Block(head + sorted(take_pairs(tokens)), [], [])
    if tokens.pop() != "{":
        raise ValueError(f"no brace after {head}")
    block.fields.extend(take_pairs(tokens))
    while tokens[-1] != "}":
        block.children.append(take_block(tokens))
        block.fields.extend(take_pairs(tokens))
    tokens.pop()
    return block


def read(text: str) -> Block:
    return take_block(TOKEN.findall(text)[::-1])


def merge_fault(case: Json, status: int, text: str) -> str | None:
    if case["merged"] is None:
        return None if status == 1 and "<<<<<<<" in text else f"exit {status}, but this is a conflict"
    if status != 0:
        return f"exit {status}"
    got, wanted = read(text), read(case["merged"])
    members = [child.meaning() for child in got.children]
    wanted_members = [child.meaning() for child in wanted.children]
    if got.meaning() != wanted.meaning():
        return f"differs in {sorted(set(members) ^ set(wanted_members))[:1]}"
    for order in case["orders"]:
        places = [members.index(wanted_members[index]) for index in order]
        if places != sorted(places):
            return "a side's transitions changed their order"
    return None


def merge(trial: Trial) -> Iterator[Outcome]:
    for case in cases("merge"):
        # As git names them: without an extension.
        files = [trial.write(f".merge_file_{side}", case[side]) for side in ("base", "ours", "theirs")]
        done = trial.run("merge", *files)
        yield Outcome(case["name"], merge_fault(case, done.returncode, Path(files[1]).read_bytes().decode()))
