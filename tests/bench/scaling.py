"""Ten times the input should cost about ten times the time and memory, whatever its shape."""

from __future__ import annotations

from collections.abc import Callable

from client import span
from controllers import as_aetext, controller
from keystrokes import WHOLE_FILE_FEATURES
from run import Run, milliseconds

# Twice the ideal leaves room for caches and sorting, and is far below the 100 of a quadratic cost.
GOAL = 20
# Smaller figures are mostly noise.
LEAST_MILLISECONDS = 2
LEAST_MEGABYTES = 1


def each(count: int, line: str) -> str:
    """The line for each number `{n}`, where `{m}` is the next one."""
    return "".join("  " + line.replace("{n}", str(n)).replace("{m}", str(n + 1)) + "\n" for n in range(count))


def machine(states: int, members: str) -> str:
    declarations = '  param "P" kind=int {}\n' + each(states + 1, 'state "State{n}" {}')
    return f"controller version=1 {{\n{declarations}{members}}}\n"


def clip(members: str) -> str:
    return f"anim version=1 length=1000000 fps=12 {{\n{members}}}\n"


GUARD = '{ cond "P" op=eq value={n} {} }'


def shared_moves(states: int) -> str:
    """Each state has four moves in common with all others, and one with each neighbour."""
    move = 'transition "State{}" to="State{}" exitTime=1 {{ cond "P" op=eq value={} {{}} }}\n'
    moves = (
        move.format(n, to, to)
        for n in range(states // 4)
        for to in [0, 1, 2, 3, 4 + n // 2, 5 + states // 4 + (n + 1) // 2]
    )
    return machine(states, "".join(moves))


SHAPES: dict[str, Callable[[int], str]] = {
    "a ring of states": lambda n: as_aetext(controller(n)),
    "one long line": lambda n: as_aetext(controller(n)).replace("\n", " "),
    "a chain of states": lambda n: machine(n, each(n, 'transition "State{n}" to="State{m}" {}')),
    "misspelt names": lambda n: machine(n, each(n, 'transition "Stat{n}" to="Sate{m}" exitTime=1 {}')),
    "any transitions": lambda n: machine(n, each(n, 'transition "any" to="State{n}" ' + GUARD)),
    "one state's transitions": lambda n: machine(n, each(n, 'transition "State0" to="State{m}" ' + GUARD)),
    "one transition's conds": lambda n: machine(
        1, 'transition "State0" to="State1" {\n' + each(n, 'cond "P" op=ne value={n} {}') + "}\n"
    ),
    "shared moves": shared_moves,
    "repeated names": lambda n: machine(1, each(n, 'state "State0" {}')),
    "repeated attributes": lambda n: machine(1, 'state "A"\n' + each(n, "speed={n}") + "{}\n"),
    "open brackets": lambda n: machine(1, each(n, 'state "Open{n}" pos=[0, {')),
    "nested open brackets": lambda n: machine(1, 'state "A" pos=' + "[" * n),
    "open quotes": lambda n: machine(1, each(n, 'state "Open{n} {}')),
    "comments": lambda n: machine(1, each(n, 'state "Noted{n}" {} // {n}')),
    "one track's keys": lambda n: clip(
        'track "" prop="a.b" kind=color {\n' + each(n, "key t={n} v=#ffffffff {}") + "}\n"
    ),
    "tracks": lambda n: clip(each(n, 'track "Node{n}" prop="a.b" kind=float32 { key t=0 v=0 {} }')),
}


def cost(run: Run, text: str, idle_megabytes: float) -> tuple[float, float]:
    """Of opening the text, checking it, every whole-file feature, and some at its middle."""
    name = "shape.aeanim" if text.startswith("anim") else "shape.aectrl"
    middle = span(text, len(text) // 2)
    whole = span(text, 0, len(text))
    with run.serve("", name) as client:

        def ask_everything() -> None:
            client.change({"text": text})
            waiting = {client.post(feature) for feature in ["diagnostic", *WHOLE_FILE_FEATURES]}
            waiting.add(client.post("inlayHint", range=whole))
            waiting.add(client.post("codeAction", range=middle, context={"diagnostics": []}))
            for feature in ["completion", "hover", "documentHighlight"]:
                waiting.add(client.post(feature, position=middle["start"]))
            while waiting:
                client.arrival(waiting)

        def sample() -> float:
            client.change({"text": ""})
            client.diagnostics()
            return milliseconds(ask_everything)

        first = sample()
        megabytes = client.megabytes() - idle_megabytes
        best = min([first, *(sample() for _ in range(0 if run.quick else 2))])
    return max(best, LEAST_MILLISECONDS), max(megabytes, LEAST_MEGABYTES)


def scaling(run: Run) -> None:
    """the cost of ten times the input, in each awkward shape"""
    small = 1_000 if run.quick else 5_000
    with run.serve("") as idle:
        idle.diagnostics()
        idle_megabytes = idle.megabytes()
    print(f"  From {small:,} to {small * 10:,} of each")
    for shape, make in SHAPES.items():
        time_before, memory_before = cost(run, make(small), idle_megabytes)
        time_after, memory_after = cost(run, make(small * 10), idle_megabytes)
        run.at_most(f"{shape}: time, to {time_after:.0f} ms", time_after / time_before, GOAL, "×")
        run.at_most(f"{shape}: memory, to {memory_after:.0f} MB", memory_after / memory_before, GOAL, "×")
