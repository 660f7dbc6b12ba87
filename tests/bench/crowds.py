"""The checks whose work could grow with the square of a file, or faster."""

from __future__ import annotations

import shutil
from collections.abc import Callable, Iterator

from client import Client
from controllers import as_aetext, asset_id, controller
from keystrokes import time_edit
from projects import prefab_text, write_asset, write_settings
from run import Run, time_command

STATES = 300
ACTIONS = 30
DIRECTIONS = STATES // ACTIONS
# An answer within this feels immediate.
GOAL_MILLISECONDS = 100
# Ten times the instances, with room for caches.
GOAL_GROWTH = 20


def transition(source: int | None, target: int, conds: str, attributes: str = "duration=0.1") -> str:
    name = "any" if source is None else f"S{source}"
    return f'  transition "{name}" to="S{target}" {attributes} {{{conds} }}\n'


def held(action: int, value: str = "true") -> str:
    return f' cond "A{action}" op=eq value={value} {{}}'


def equal(param: str, value: int) -> str:
    return f' cond "{param}" op=eq value={value} {{}}'


def held_in_order() -> Iterator[str]:
    """In each direction, an action gives way to those above it, and when it is let go."""
    for state in range(STATES):
        action, direction = divmod(state, DIRECTIONS)
        for above in range(action):
            yield transition(state, above * DIRECTIONS + direction, held(above))
        for below in range(action + 1, min(action + 3, ACTIONS)):
            yield transition(state, below * DIRECTIONS + direction, held(action, "false") + held(below))


def actions_times_directions() -> Iterator[str]:
    for state in range(STATES):
        action, direction = divmod(state, DIRECTIONS)
        alone = held(action) + "".join(held(above, "false") for above in range(action))
        yield transition(None, state, alone + equal("Dir", direction))
        for step in range(1, 16):
            yield transition(state, (state + step) % STATES, equal("Act", step), "exitTime=1")


def only_from_any() -> Iterator[str]:
    for number in range(5000):
        action, direction = divmod(number, DIRECTIONS)
        yield transition(None, number % STATES, equal("Act", action) + equal("Dir", direction))


SHAPES: dict[str, Callable[[], Iterator[str]]] = {
    "held actions in order of priority": held_in_order,
    "actions times directions, and own transitions": actions_times_directions,
    "5,000 any transitions": only_from_any,
}


def crowded_controller(transitions: Iterator[str]) -> str:
    params = '  param "Act" kind=int {}\n  param "Dir" kind=int {}\n'
    params += "".join(f'  param "A{action}" kind=bool {{}}\n' for action in range(ACTIONS))
    states = "".join(f'  state "S{state}" clip=asset("{asset_id(0)}") {{}}\n' for state in range(STATES))
    return f"controller version=1 {{\n{params}{states}{''.join(transitions)}}}\n"


def diagnose_fully(client: Client) -> None:
    assert "unchecked" not in str(client.diagnostics()), "a check gave up"


def time_instances(run: Run, count: int) -> float:
    """Of checking a scene with that many instances of a prefab, which plays a clip of 100 tracks."""
    game = run.folder / "crowd"
    assets = game / "assets"
    assets.mkdir(parents=True)
    write_settings(game)
    tracks = "".join(
        f'  track "" prop="Rig.lane{n}" kind=float32 {{ key t=0 v=0 {{}} }}\n' for n in range(100)
    )
    write_asset(assets / "clip.aeanim", f"anim version=1 length=1 {{\n{tracks}}}\n", 0, "animclip")
    moves = as_aetext(controller(4))
    for other_clip in range(1, 4):
        moves = moves.replace(asset_id(other_clip), asset_id(0))
    write_asset(assets / "moves.aectrl", moves, 1, "animctrl")
    write_asset(assets / "character.aeprefab", prefab_text(1), 2, "prefab")
    nodes = "".join(f'  node "{asset_id(n)}" prefab=asset("{asset_id(2)}") {{}}\n' for n in range(count))
    write_asset(assets / "crowd.aescene", f"scene version=1 {{\n{nodes}}}\n", 3, "scene")

    elapsed = run.median(lambda: time_command([run.aetext, "check", "--strict", str(game)]))
    shutil.rmtree(game)
    return elapsed


def crowds(run: Run) -> None:
    """a keystroke among 300 states and 5,000 transitions, and a check of 80,000 instances"""
    for what, transitions in SHAPES.items():
        text = crowded_controller(transitions())
        at = text.index("duration=0.1") + len("duration=0.")
        run.at_most(what, time_edit(run, text, at, "1", "2", diagnose_fully), GOAL_MILLISECONDS, " ms")
    count = 800 if run.quick else 8_000
    growth = time_instances(run, 10 * count) / time_instances(run, count)
    run.at_most("ten times the instances of a prefab", growth, GOAL_GROWTH, "×")
