"""A keystroke in a large scene, prefab, clip or script of a game, with all checks on."""

from __future__ import annotations

import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from client import Client, Json, span
from controllers import asset_id
from keystrokes import FRAME_MILLISECONDS
from projects import write_asset
from run import Run, milliseconds

# At ten times the size, a keystroke may cost this many times as much, or else this long.
GOAL_GROWTH = 3
GOAL_MILLISECONDS = 4
SHORT_FILE = 1000

CLIP, CONTROLLER, PREFAB, SCENE, FIRST_IN_RING = range(5)
BUILT_IN_CLIP = "ae900000000000000000000000000b11"
FILES = {
    "assets/walk.aeanim": (CLIP, "animclip"),
    "assets/hero.aectrl": (CONTROLLER, "animctrl"),
    "assets/hero.aeprefab": (PREFAB, "prefab"),
    "assets/town.aescene": (SCENE, "scene"),
    **{f"assets/ring{n}.aeprefab": (FIRST_IN_RING + n, "prefab") for n in range(9)},
}
Files = dict[str, str]


def node(number: int, name: str, members: str = "") -> str:
    return (
        f'    node "{asset_id(number)}" name="{name}" {{\n'
        f"      transform {{\n        position=[{number}, 0]\n      }}\n{members}    }}\n"
    )


def instance(number: int, prefab: int = PREFAB, entries: str = "") -> str:
    return f'    node "{asset_id(number)}" prefab=asset("{asset_id(prefab)}") {{{entries}}}\n'


def under_one_node(root: str, members: str) -> str:
    return f'{root} version=1 {{\n  node "{asset_id(0)}" name="Top" {{\n{members}  }}\n}}\n'


def hero(nodes: int = 2) -> str:
    components = f"""    component "animation.Animator" version=1 {{
      controller=asset("{asset_id(CONTROLLER)}")
    }}
    component "engine.Script" version=1 {{
      script "game.Hero" enabled=true {{}}
    }}
"""
    return under_one_node("prefab", components + "".join(node(n, f"Part{n}") for n in range(1, nodes + 1)))


def town(nodes: int) -> str:
    sprite = '      component "engine.SpriteRenderer" version=1 {\n        tint=#ffffffff\n      }\n'
    houses = "".join(node(n, f"Part{n}", sprite) for n in range(2, nodes + 1))
    return under_one_node("scene", instance(1) + houses)


def crowd(instances: int) -> str:
    return under_one_node("scene", "".join(instance(n) for n in range(1, instances + 1)))


def cast(instances: int) -> str:
    """Each gives a name to a node of the prefab."""
    entries = '\n      override "{key}" prop="node.name" value="Part1" {}\n    '.replace("{key}", asset_id(1))
    return under_one_node("scene", "".join(instance(n, PREFAB, entries) for n in range(1, instances + 1)))


def walk(keys: int = 2) -> str:
    lines = "".join(f"    key t={n} v=[{n}, 0] {{}}\n" for n in range(keys))
    track = f'  track "Part1" prop="transform.position" kind=vec2 {{\n{lines}  }}\n'
    return f"anim version=1 length=1000000 {{\n{track}}}\n"


def parade(tracks: int) -> str:
    track = '  track "Part{n}" prop="transform.position" kind=vec2 {\n    key t=0 v=[0, 0] {}\n  }\n'
    members = "".join(track.replace("{n}", str(n)) for n in range(1, tracks + 1))
    return f"anim version=1 length=1 {{\n{members}}}\n"


def town_with_player(nodes: int) -> str:
    """One of its nodes plays a clip of the engine, whose tracks are checked in the scene."""
    player = f'      component "animation.AnimationPlayer" {{ clip=asset("{BUILT_IN_CLIP}") }}\n'
    return town(nodes).replace(instance(1), instance(1) + node(nodes + 1, "Player", player))


def town_with_reference(nodes: int) -> str:
    """A node in the middle refers to another."""
    follower = f'      component "game.Follower" {{ leader=node("{asset_id(2)}") }}\n'
    text = town(nodes)
    middle = text.index("      transform", len(text) // 2)
    return text[:middle] + follower + text[middle:]


def ring(width: int) -> Files:
    """Nine prefabs, each with that many instances of the next."""
    return {
        f"assets/ring{n}.aeprefab": under_one_node(
            "prefab",
            node(1, "Part1")
            + "".join(instance(2 + each, FIRST_IN_RING + (n + 1) % 9) for each in range(width)),
        )
        for n in range(9)
    }


def script(lines: int = 10) -> str:
    function = """  func Step{n}(dt float) {
    a := node.Get<Animator>()
    speed = math.Max(0, speed-dt) + {n}
    if speed > 0.5 && a.IsState("Walk") {
      a.Play("Walk")
    }
    node.Child("Part1").SetVisible(speed > 1)
    log.Info("step {n}")
  }

"""
    functions = "".join(function.replace("{n}", str(n)) for n in range(lines // function.count("\n")))
    return f"package game\n\nscript Hero {{\n  var speed float\n\n{functions}}}\n"


def small_game() -> Files:
    state = f'  state "Walk" clip=asset("{asset_id(CLIP)}") {{}}\n'
    return {
        "project.aego": 'project version=1 {\n  name="game"\n  module="game"\n}\n',
        "assets/walk.aeanim": walk(),
        "assets/hero.aectrl": f"controller version=1 {{\n{state}}}\n",
        "assets/hero.aeprefab": hero(),
        "assets/town.aescene": town(2),
        "scripts/hero.aes": script(),
    }


class Shape(NamedTuple):
    """The first of its files is the one that is edited."""

    what: str
    size: int
    files: Callable[[int], Files]
    # What is typed, and after which text.
    keystrokes: dict[str, tuple[str, str]]


PASTED = f'node "{asset_id(1)}" {{\n  transform {{}}\n}}\n'
IN_NODES = {
    "a digit": ("1", "position=["),
    "a name": ("x", 'name="Part'),
    "a quote": ('"', "position=["),
    "a word at the margin": ("comp\n", "      }\n"),
    "lines at the margin": (PASTED, "      }\n"),
}
IN_OVERRIDES = {"a key": ("1", 'override "'), "a name": ("x", 'value="Part')}
IN_KEYS = {"a value": ("1", "v=["), "a time": ("1", "key t="), "a quote": ('"', "v=[")}
IN_TRACKS = {**IN_KEYS, "a path": ("x", 'track "Part'), "a prop": ("x", 'prop="transform.')}
SHAPES = [
    Shape("nodes in a scene", 20_000, lambda n: {"assets/town.aescene": town(n)}, IN_NODES),
    Shape("nodes in a prefab", 20_000, lambda n: {"assets/hero.aeprefab": hero(n)}, IN_NODES),
    Shape(
        "instances of the prefab",
        80_000,
        lambda n: {"assets/hero.aeprefab": hero(), "assets/town.aescene": crowd(n)},
        IN_NODES,
    ),
    Shape(
        "instances in a scene",
        20_000,
        lambda n: {"assets/town.aescene": crowd(n)},
        {"a space": (" ", "node "), "an id": ("1", 'node "')},
    ),
    Shape("instances with overrides", 20_000, lambda n: {"assets/town.aescene": cast(n)}, IN_OVERRIDES),
    Shape(
        "nodes in an overridden prefab",
        20_000,
        lambda n: {"assets/town.aescene": cast(2), "assets/hero.aeprefab": hero(n)},
        IN_OVERRIDES,
    ),
    Shape(
        "nodes around pasted lines",
        20_000,
        lambda n: {"assets/town.aescene": town(n).replace(instance(1), PASTED)},
        IN_NODES,
    ),
    Shape("instances in each of a ring", 40, ring, {"a name": IN_NODES["a name"]}),
    Shape(
        "keys in a track",
        100_000,
        lambda n: {"assets/walk.aeanim": walk(n)},
        IN_TRACKS,
    ),
    Shape(
        "tracks in a clip",
        2_000,
        lambda n: {"assets/walk.aeanim": parade(n), "assets/hero.aeprefab": hero(n)},
        IN_TRACKS,
    ),
    Shape(
        "players of the clip",
        20_000,
        lambda n: {"assets/walk.aeanim": walk(), "assets/town.aescene": crowd(n)},
        IN_TRACKS,
    ),
    Shape(
        "players that differ",
        20_000,
        lambda n: {"assets/walk.aeanim": walk(), "assets/town.aescene": cast(n)},
        IN_TRACKS,
    ),
    Shape(
        "nodes beside a reference",
        20_000,
        lambda n: {"assets/town.aescene": town_with_reference(n)},
        IN_NODES,
    ),
    Shape("nodes beside a player", 20_000, lambda n: {"assets/town.aescene": town_with_player(n)}, IN_NODES),
]


@contextmanager
def editing(run: Run, files: Files) -> Iterator[Client]:
    """An editor that is pushed all diagnostics, with the clip and the first of `files` open."""
    game = run.folder / "town"
    for name, text in {**small_game(), **files}.items():
        write_file(game, name, text)
    with Client([run.aetext, "lsp"], game, pulls=False) as client:
        for name in dict.fromkeys(["assets/walk.aeanim", next(iter(files))]):
            client.open(game / name, (game / name).read_text())
        client.references(span("", 0)["start"])
        yield client
    shutil.rmtree(game)


def write_file(game: Path, name: str, text: str) -> None:
    (game / name).parent.mkdir(parents=True, exist_ok=True)
    if name in FILES:
        write_asset(game / name, text, *FILES[name])
    else:
        (game / name).write_text(text)


def time_typing(run: Run, client: Client, text: str, typed: str, after: str) -> float:
    """The slower of typing near the middle and taking it back, each until it is answered."""
    at = text.rindex(after, 0, max(len(text) // 2, text.index(after) + len(after))) + len(after)
    edit = {"range": span(text, at), "text": typed}
    undo = {"range": span(text[:at] + typed, at, len(typed)), "text": ""}

    in_view = span(text, max(at - 2000, 0), min(4000, len(text) - at))

    def keystroke(change: Json) -> None:
        client.change(change)
        client.pushed_diagnostics()
        client.arrival({client.post("inlayHint", range=in_view)})
        # The outline lists the whole file, so only that of a short one can be quick.
        if len(text) < SHORT_FILE:
            client.arrival({client.post("documentSymbol")})

    return run.median(
        lambda: max(milliseconds(lambda: keystroke(edit)), milliseconds(lambda: keystroke(undo)))
    )


def time_keystrokes(run: Run, shape: Shape, size: int) -> dict[str, float]:
    files = shape.files(size)
    text = next(iter(files.values()))
    with editing(run, files) as client:
        return {what: time_typing(run, client, text, *typing) for what, typing in shape.keystrokes.items()}


def games(run: Run) -> None:
    """a keystroke in a scene, a prefab or a clip of ten times the size, and in a long script"""
    for shape in SHAPES:
        small = time_keystrokes(run, shape, shape.size // 10)
        for what, elapsed in time_keystrokes(run, shape, shape.size).items():
            goal = max(GOAL_GROWTH * small[what], GOAL_MILLISECONDS)
            run.at_most(f"{shape.size:,} {shape.what}: {what}, from {small[what]:.2f}", elapsed, goal, " ms")
    text = script(10_000)
    with editing(run, {"scripts/hero.aes": text}) as client:
        elapsed = time_typing(run, client, text, "1", "dt) + ")
    run.at_most("10,000 lines of a script", elapsed, FRAME_MILLISECONDS, " ms")
