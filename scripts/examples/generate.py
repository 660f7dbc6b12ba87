#!/usr/bin/env python3
"""Writes the generated part of examples/: the sprite sheet, and each starter with the examples' own clips.

Run it after a change to a starter in server/features/views/starters, or to sprites.py.
"""

from __future__ import annotations

import hashlib
import re
from pathlib import Path

from sprites import CELL, MOVES, sheet_png

ROOT = Path(__file__).resolve().parents[2]
STARTERS = ROOT / "server/features/views/starters"
ASSETS = ROOT / "examples/assets"
CONTROLLER_NAMES = {"basic": "player", "brawler": "brawler", "run-and-gun": "gunner"}
# Any other state plays the clip of its own name.
SHARED_CLIPS = {
    "Air": "fall",
    "Wall Jump": "jump",
    "Punch 1": "punch",
    "Punch 2": "punch",
    "Punch 3": "uppercut",
}


def stable_id(name: str) -> str:
    return hashlib.sha256(name.encode()).hexdigest()[:32]


def sheet_meta() -> str:
    lines = [
        "meta version=1 {",
        f'  id="{stable_id("pip.png")}"',
        '  importer="texture"',
        "  importerVersion=6",
    ]
    lines += ["  settings {", "    filter=nearest", "  }"]
    for row, (move, poses) in enumerate(MOVES.items()):
        for column in range(len(poses)):
            name, rect = f"{move}_{column}", [column * CELL, row * CELL, CELL, CELL]
            lines.append(f'  sub "{name}" id="{stable_id(name)}" rect={rect} {{}}')
    return "\n".join([*lines, "}", ""])


def with_own_clip(state: re.Match[str]) -> str:
    name = state["name"]
    clip = SHARED_CLIPS.get(name, name.lower().replace(" ", "_"))
    meta = (ASSETS / f"anim/clips/{clip}.aeanim.meta").read_text(encoding="utf-8")
    clip_id = re.findall(r'id="(\w+)"', meta)[0]
    return f'state "{name}" clip=asset("{clip_id}")'


def main() -> None:
    (ASSETS / "sprites/pip.png").write_bytes(sheet_png())
    (ASSETS / "sprites/pip.png.meta").write_bytes(sheet_meta().encode())
    for starter, name in CONTROLLER_NAMES.items():
        text = (STARTERS / f"{starter}.aectrl").read_text(encoding="utf-8")
        text = re.sub(r'state "(?P<name>[^"]+)" clip=asset\("\w+"\)', with_own_clip, text)
        (ASSETS / f"anim/{name}.aectrl").write_bytes(text.encode())


if __name__ == "__main__":
    main()
