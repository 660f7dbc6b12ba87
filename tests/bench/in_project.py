"""Keystrokes inside a game, where a controller is also held against its clips, scenes and scripts."""

from __future__ import annotations

import shutil
from pathlib import Path

from client import Client, Json, span
from controllers import as_aetext, controller
from keystrokes import time_edit, vscode, worst
from projects import CELLS_PER_CLIP, clip_text, prefab_text, write_asset, write_settings, write_sheet
from run import Run

RONIN = Path(__file__).resolve().parents[1] / "games" / "ronin"
RONIN_GOAL_MILLISECONDS = 2


class ProjectRun(Run):
    """A run whose texts stand for one controller of a game."""

    def __init__(self, run: Run, game: Path, path: Path) -> None:
        super().__init__(**vars(run))
        self.game, self.path = game, path

    def serve(self, text: str, name: str = "", options: Json = None) -> Client:
        client = Client([self.aetext, "lsp"], self.game, options=options)
        client.open(self.path, text)
        assert client.references(span(text, 0)["start"]), "no node plays the controller"
        return client


def ronin(run: Run) -> None:
    """from a keystroke in the ronin's controller to all its diagnostics"""
    game = Path(shutil.copytree(RONIN, run.folder / "ronin"))
    path = game / "assets" / "anim" / "ronin.aectrl"
    text = path.read_text()
    edits = {
        "a digit of a duration": (text.index("duration=0.08") + len("duration=0.0"), "8", "9"),
        "a letter in a state's name": (text.index('Sprint"'), "", "x"),
        "an opened quote": (text.index('to="Roll"'), "", '"'),
    }
    for what, (at, old, new) in edits.items():
        elapsed = time_edit(ProjectRun(run, game, path), text, at, old, new, Client.diagnostics)
        run.at_most(f"the ronin: {what}", elapsed, RONIN_GOAL_MILLISECONDS, " ms")
    shutil.rmtree(game)


def ingame(run: Run) -> None:
    """`worst` and `vscode` inside a game that has a clip for each state"""
    states = max(run.states)
    game = run.folder / "large"
    assets = game / "assets"
    assets.mkdir(parents=True)
    machine, sheet, prefab, first_cell = range(states, states + 4)
    for clip in range(states):
        write_asset(assets / f"clip{clip}.aeanim", clip_text(first_cell), clip, "animclip")
    write_asset(assets / "hero.aectrl", as_aetext(controller(states)), machine, "animctrl")
    write_sheet(assets / "sheet.png", sheet, first_cell, CELLS_PER_CLIP)
    write_asset(assets / "hero.aeprefab", prefab_text(machine), prefab, "prefab")
    write_settings(game)

    inside = ProjectRun(run, game, assets / "hero.aectrl")
    missed_before = len(run.missed)
    worst(inside)
    vscode(inside)
    run.missed[missed_before:] = [f"in a game: {what}" for what in run.missed[missed_before:]]
    shutil.rmtree(game)
