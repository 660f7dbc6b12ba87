"""A controller and a `never` as a model for Spin, written from the engine's rules, not from our search.

The model spares Spin what it can. A tick is atomic, a param gets its value only when a cond reads it, values
that no cond tells apart count as one, and a state's time stops at its last exitTime.
"""

from __future__ import annotations

import operator
import re
import struct
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

from client import Json

MOST_TRANSITIONS_A_TICK = 8
UNREAD = 0


def float32(value: float) -> float:
    return float(struct.unpack("f", struct.pack("f", value))[0])


TICK = float32(1 / 60)


def attributes(head: str) -> Json:
    return {name: value.strip('"') for name, value in re.findall(r'(\w+)=(?:asset\()?("[^"]*"|\S+)', head)}


def read_cond(param: str, head: str) -> Json:
    given = attributes(head)
    value = given.get("value", "0")
    return {
        "param": param,
        "op": given.get("op", "ne"),
        "value": float({"true": 1, "false": 0}.get(value, value)),
    }


def read_conds(text: str) -> list[Json]:
    return [read_cond(*found) for found in re.findall(r'cond "(\w+)"([^{]*)', text)]


def read_controller(path: Path) -> Json:
    """Of a file in the engine's layout. A clip that is not beside it or below lasts a second."""
    lengths = {}
    for meta in path.parent.rglob("*.aeanim.meta"):
        guid = re.findall(r"[0-9a-f]{32}", meta.read_text())[0]
        lengths[guid] = float(attributes(meta.with_suffix("").read_text().splitlines()[0])["length"])
    text = path.read_text()
    states = {name: attributes(head) for name, head in re.findall(r'state "(\w+)"(.*)', text)}
    moves = re.findall(r'transition "(\w+)"(.*)((?:\n    cond.*)*)', text)
    return {
        "entry": re.findall(r'entry="(\w+)"', text)[0],
        "kinds": dict(re.findall(r'param "(\w+)" kind=(\w+)', text)),
        "states": {name: state | {"length": lengths.get(state["clip"], 1)} for name, state in states.items()},
        "transitions": [
            attributes(head) | {"from": name, "conds": read_conds(body)} for name, head, body in moves
        ],
    }


def holds(cond: Json, value: float) -> bool:
    return bool(getattr(operator, cond["op"])(value, cond["value"]))


def distinct_values(kind: str, conds: list[Json]) -> list[float]:
    if kind in ("bool", "trigger"):
        return [0, 1]
    marks = sorted({cond["value"] for cond in conds})
    values = [mark + step for mark in marks for step in (-1, 0, 1)] + [
        sum(two) / 2 for two in pairwise(marks)
    ]
    values = [round(value) if kind == "int" else float32(value) for value in values]
    return list({tuple(holds(cond, value) for cond in conds): value for value in values}.values())


def ticks_of_blend(move: Json) -> int:
    ticks, time = 0, 0.0
    while time < float32(float(move.get("duration", 0))):
        ticks, time = ticks + 1, float32(time + TICK)
    return ticks


def ticks_until_exit(state: Json, move: Json) -> int:
    """The state's speed must be above 0."""
    ticks, time = 0, 0.0
    while time < float32(float(move.get("exitTime", 0))) * float32(state["length"]):
        ticks, time = ticks + 1, time + TICK * float32(float(state.get("speed", 1)))
    return ticks


class Model:
    """A param's variable holds `UNREAD`, or the place of its value, from 1."""

    def __init__(self, machine: Json, claim: Json) -> None:
        self.machine, self.claim = machine, claim
        self.claim_conds = read_conds(claim["conds"])
        self.numbers = {name: number for number, name in enumerate(machine["states"])}
        conds = self.claim_conds + [cond for move in machine["transitions"] for cond in move["conds"]]
        self.values = {
            name: distinct_values(kind, [cond for cond in conds if cond["param"] == name])
            for name, kind in machine["kinds"].items()
        }
        assert all(machine["kinds"][cond["param"]] != "trigger" for cond in self.claim_conds)

    def ways_out(self, state: str) -> list[Json]:
        moves = self.machine["transitions"]
        from_any = [move for move in moves if move["from"] == "any" and move["to"] != state]
        return from_any + [move for move in moves if move["from"] == state]

    def require(self, conds: list[Json], otherwise: str) -> Iterator[str]:
        for cond in conds:
            name, places = f"p{cond['param']}", list(enumerate(self.values[cond["param"]], 1))
            choices = "".join(f":: {name} == {UNREAD} -> {name} = {place} " for place, _ in places)
            passing = " || ".join(f"{name} == {place}" for place, value in places if holds(cond, value))
            yield f"if {choices}:: else fi; if :: {passing or 'false'} :: else -> goto {otherwise} fi;"

    def transition(self, state: str, move: Json, otherwise: str) -> Iterator[str]:
        free = "true" if move.get("interrupt") == "true" else "blend == 0"
        due = ticks_until_exit(self.machine["states"][state], move)
        yield f"if :: {free} && age >= {due} :: else -> goto {otherwise} fi;"
        yield from self.require(move["conds"], otherwise)
        if self.claim.get("from", state) == state and self.claim["to"] == move["to"]:
            yield from self.require(self.claim_conds, f"{otherwise}_allowed")
            yield f"assert(false); {otherwise}_allowed:"
        for cond in move["conds"]:
            if self.machine["kinds"][cond["param"]] == "trigger":
                yield f"p{cond['param']} = 1;"
        yield f"state = {self.numbers[move['to']]}; age = 0; blend = {ticks_of_blend(move)}; taken++;"
        yield f"if :: blend > 0 || taken == {MOST_TRANSITIONS_A_TICK} -> goto done"
        yield f":: else -> goto {move['to']}_0 fi;"

    def lines(self) -> Iterator[str]:
        yield f"short state = {self.numbers[self.machine['entry']]}, age, blend; byte taken;"
        yield from (f"byte p{name};" for name in self.values)
        yield "active proctype machine() { do :: atomic { blend = (blend > 0 -> blend - 1 : 0); if"
        for name, state in self.machine["states"].items():
            last = max((ticks_until_exit(state, move) for move in self.ways_out(name)), default=0)
            yield f":: state == {self.numbers[name]} -> age = (age < {last} -> age + 1 : age); goto {name}_0"
        yield "fi;"
        for name in self.machine["states"]:
            ways = self.ways_out(name)
            for place, move in enumerate(ways):
                yield f"{name}_{place}:"
                yield from self.transition(name, move, f"{name}_{place + 1}")
            yield f"{name}_{len(ways)}: skip; goto done;"
        yield "done: taken = 0;"
        yield from (f"p{name} = {UNREAD};" for name in self.values)
        yield "} od }"
