"""`aetext merge` beside `aetext check`, and its cost for ten times the input."""

from __future__ import annotations

import re
import subprocess
from collections.abc import Callable
from itertools import count

from controllers import as_aetext, controller
from games import node, town
from run import Run, milliseconds, time_command
from scaling import GOAL

TIMES_CHECK = 5
# The base, ours and theirs.
Versions = tuple[str, str, str]


def every(step: int, pattern: str, replacement: str, text: str) -> str:
    """Replaces one in so many matches."""
    matches = count(1)
    return re.sub(
        pattern, lambda match: match[0] if next(matches) % step else match.expand(replacement), text
    )


def appended(text: str, members: str) -> str:
    return text.removesuffix("}\n") + members + "}\n"


def machine(lines: int) -> str:
    states = lines * 100 // as_aetext(controller(100)).count("\n")
    return as_aetext(controller(states))


def scene(lines: int) -> str:
    return town(lines // 8)


def edited_controller(lines: int) -> Versions:
    """Each side renames a state, adds one, and changes one in a hundred states or transitions."""
    base = machine(lines)
    ours = every(100, r"pos=\[", "speed=2 pos=[", base).replace('"State7"', '"Dodge"')
    theirs = every(100, r"duration=0\.1\b", "duration=0.2", base).replace('"State9"', '"Dash"')
    move = '  state "Theirs" {}\n  transition "Theirs" to="State7" exitTime=1 {}\n'
    return base, appended(ours, '  state "Ours" {}\n'), appended(theirs, move)


def edited_scene(lines: int) -> Versions:
    """Each side adds a node, and changes one in a hundred."""
    base = scene(lines)
    ours, theirs = every(100, "#ffffffff", "#ff0000ff", base), every(100, r", 0\]", ", 1]", base)
    return base, appended(ours, node(900_001, "Ours")), appended(theirs, node(900_002, "Theirs"))


def all_in_conflict(lines: int) -> Versions:
    base = machine(lines)
    return base, base.replace("duration=0.1", "duration=0.2"), base.replace("duration=0.1", "duration=0.3")


def all_renamed(lines: int) -> Versions:
    base = machine(lines)
    return base, base.replace('"State', '"Pose'), base.replace("duration=0.1", "duration=0.3")


def one_line_reversed(lines: int) -> Versions:
    base = scene(lines)
    head, *nodes = re.split(r"(?m)^(?=    node )", base.removesuffix("  }\n}\n"))
    return base, base.replace("\n", " ").replace("Part", "House"), head + "".join(nodes[::-1]) + "  }\n}\n"


def time_merge(run: Run, versions: Versions, status: int = 0) -> float:
    files = [run.folder / name for name in ("base", "ours", "theirs")]

    def merge_files() -> None:
        done = subprocess.run([run.aetext, "merge", *files], stderr=subprocess.DEVNULL, check=False)
        if done.returncode != status:
            raise RuntimeError(f"the merge exited with {done.returncode}")

    def sample() -> float:
        for file, text in zip(files, versions, strict=True):
            file.write_text(text)
        return milliseconds(merge_files)

    return run.median(sample)


def beside_check(run: Run, name: str, versions: Versions) -> None:
    (run.folder / name).write_text(versions[0])
    check = run.median(lambda: time_command([run.aetext, "check", str(run.folder / name)]))
    merged = time_merge(run, versions)
    run.at_most(f"{name}: {merged:.0f} ms, and check {check:.0f} ms", merged / check, TIMES_CHECK, "×")


SHAPES: dict[str, tuple[Callable[[int], Versions], int]] = {
    "an edited controller": (edited_controller, 0),
    "an edited scene": (edited_scene, 0),
    "every transition in conflict": (all_in_conflict, 1),
    "every state renamed": (all_renamed, 0),
    "one long line, its nodes reversed": (one_line_reversed, 0),
}


def merge(run: Run) -> None:
    """a merge of 50,000 lines beside `check`, and the cost of ten times the input"""
    beside_check(run, "big.aectrl", edited_controller(50_000))
    beside_check(run, "big.aescene", edited_scene(50_000))
    small = 5_000 if run.quick else 20_000
    print(f"  From {small:,} to {small * 10:,} lines")
    for shape, (make, status) in SHAPES.items():
        before, after = (time_merge(run, make(lines), status) for lines in (small, small * 10))
        run.at_most(f"{shape}: time, to {after:.0f} ms", after / before, GOAL, "×")
