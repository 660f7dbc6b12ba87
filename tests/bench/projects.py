"""Checks and indexes a generated game, beside the time that it takes just to read its files."""

from __future__ import annotations

import shutil
from pathlib import Path

from client import Client, span
from controllers import as_aetext, asset_id, controller
from run import Run, milliseconds, time_command

CLIPS = 7
CELLS_PER_CLIP = 4
# Each character has its clips, a controller, a sprite sheet and a prefab.
ASSETS_PER_CHARACTER = CLIPS + 3
IDS_PER_CHARACTER = 100
SCRIPT = """package actors

script Character {
	func FixedUpdate(dt float) {
		animator := node.Get<Animator>()
		animator.SetFloat("Speed", dt)
		animator.SetTrigger("Attack")
	}
}
"""


def write_asset(path: Path, text: str, number: int, importer: str, cells: str = "") -> None:
    path.write_text(text)
    fields = f'  id="{asset_id(number)}"\n  importer="{importer}"\n  importerVersion=1\n  settings {{}}\n'
    Path(f"{path}.meta").write_text(f"meta version=1 {{\n{fields}{cells}}}\n")


def clip_text(first_cell: int) -> str:
    sprites = ", ".join(f'asset("{asset_id(first_cell + cell)}")' for cell in range(CELLS_PER_CLIP))
    return f"""anim version=1 length=0.5 loop=loop {{
  frames "" fps=8 {{
    sprites=[{sprites}]
  }}
  track "" prop="transform.scale" kind=vec2 {{
    key t=0 v=[1, 1] {{}}
    key t=0.5 v=[1, 1.1] {{}}
  }}
  event t=0.25 name="Footstep" {{}}
}}
"""


def prefab_text(controller_number: int) -> str:
    return f"""prefab version=1 {{
  node "{asset_id(0)}" name="Character" {{
    transform {{}}
    component "engine.SpriteRenderer" version=1 {{}}
    component "animation.Animator" version=1 {{
      controller=asset("{asset_id(controller_number)}")
    }}
    component "engine.Script" version=1 {{
      script "game.actors.Character" enabled=true {{}}
    }}
  }}
}}
"""


def write_sheet(path: Path, number: int, first_cell: int, cell_count: int) -> None:
    cells = "".join(
        f'  sub "cell{cell}" id="{asset_id(first_cell + cell)}" rect=[{cell * 16}, 0, 16, 16] {{}}\n'
        for cell in range(cell_count)
    )
    # Neither a check nor the index opens a picture, and an empty one adds the least to the reading.
    write_asset(path, "", number, "texture", cells)


def write_settings(game: Path) -> None:
    """With the script that all characters share."""
    (game / "project.aego").write_text('project version=1 {\n  name="game"\n}\n')
    (game / "scripts" / "actors").mkdir(parents=True)
    (game / "scripts" / "actors" / "character.aes").write_text(SCRIPT)


def write_character(folder: Path, first: int) -> None:
    folder.mkdir(parents=True)
    machine, sheet, prefab, first_cell = range(first + CLIPS, first + CLIPS + 4)
    for clip in range(CLIPS):
        text = clip_text(first_cell + clip * CELLS_PER_CLIP)
        write_asset(folder / f"clip{clip}.aeanim", text, first + clip, "animclip")
    write_asset(folder / "moves.aectrl", as_aetext(controller(CLIPS, first)), machine, "animctrl")
    write_sheet(folder / "sheet.png", sheet, first_cell, CLIPS * CELLS_PER_CLIP)
    write_asset(folder / "character.aeprefab", prefab_text(machine), prefab, "prefab")


def time_index(run: Run, game: Path) -> float:
    """From launch to the users of a clip."""
    path = game / "assets" / "character0" / "moves.aectrl"
    text = path.read_text()
    cursor = span(text, text.index(asset_id(0)))["start"]
    clients: list[Client] = []
    elapsed = milliseconds(lambda: clients.append(Client([run.aetext, "lsp"], game)))
    with clients[0] as client:

        def find_users() -> None:
            client.open(path, text)
            assert client.references(cursor)

        return elapsed + milliseconds(find_users)


def project(run: Run) -> None:
    """`aetext check` and the index on a game of 10,000 assets"""
    assets = 1_000 if run.quick else 10_000
    game = run.folder / "game"
    for character in range(assets // ASSETS_PER_CHARACTER):
        write_character(game / "assets" / f"character{character}", character * IDS_PER_CHARACTER)
    write_settings(game)

    reading = run.median(lambda: time_command(["find", str(game), "-type", "f", "-exec", "cat", "{}", "+"]))
    checking = run.median(lambda: time_command([run.aetext, "check", "--strict", str(game)]))
    indexing = run.median(lambda: time_index(run, game))
    shutil.rmtree(game)
    print(f"  {assets:,} assets: reading {reading:.0f} ms, check {checking:.0f} ms, index {indexing:.0f} ms")
    run.at_most("check, against reading the files", checking / reading, 3, "×")
    run.at_most("index, against reading the files", indexing / reading, 3, "×")
