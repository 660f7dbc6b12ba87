"""A small project on a real disk, and what an editor tells and asks about it."""

import struct
import zlib

from documents import write_files
from lsp_client import ROOT, capabilities

RONIN = ROOT / "tests/games/ronin"
RUN, HERO, SHEET, CELL, ART = (f"{number:x}" * 32 for number in range(10, 15))
WATCHING = capabilities({"workspace": {"didChangeWatchedFiles": {"dynamicRegistration": True}}})
CREATED, CHANGED, DELETED = 1, 2, 3
WHOLE = {"start": {"line": 0, "character": 0}, "end": {"line": 999, "character": 0}}
RED, BLUE = b"\xff\0\0\xff", b"\0\0\xff\xff"

CONTROLLER = f"""\
controller version=1 {{
  param "Speed" kind=float {{}}
  state "Idle" {{}}
  state "Run" clip=asset("{RUN}") {{}}
  transition "Idle" to="Run" duration=0.1 {{
    cond "Speed" op=gt value=1 {{}}
  }}
  transition "Run" to="Idle" exitTime=1 {{}}
}}
"""
SCRIPT = """\
package game
script Hero {
\tfunc Update(dt float) {
\t\t/* é🏃 */ node.Get<Animator>().SetFloat("Speed", 1)
\t\tnode.Parent().Get<Animator>().SetFloat("Speed", 2)
\t}
}
"""
SCENE = f"""\
scene version=1 {{
  node "{1:032x}" name="Hero" {{
    component "animation.Animator" {{ controller=asset("{HERO}") }}
    component "engine.SpriteRenderer" {{}}
    component "engine.Script" {{ script "game.Hero" {{}} }}
  }}
}}
"""


def meta(identifier, members=""):
    return f'meta version=1 {{\n  id="{identifier}"\n{members}}}\n'


def png(*pixels):
    """One row of RGBA pixels."""

    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    head = chunk(b"IHDR", struct.pack(">IIBBBBB", len(pixels), 1, 8, 6, 0, 0, 0))
    data = chunk(b"IDAT", zlib.compress(b"\0" + b"".join(pixels)))
    return b"\x89PNG\r\n\x1a\n" + head + data + chunk(b"IEND", b"")


def write_game(folder):
    files = {
        "project.aego": "project version=1 {}\n",
        "assets/hero.aectrl": CONTROLLER,
        "assets/hero.aectrl.meta": meta(HERO),
        "assets/clips/run.aeanim": f'anim length=1 {{\n  frames "" {{ sprites=[asset("{CELL}")] }}\n}}\n',
        "assets/clips/run.aeanim.meta": meta(RUN),
        "assets/sheet.png": png(RED, BLUE),
        "assets/sheet.png.meta": meta(SHEET, f'  sub "blue" id="{CELL}" rect=[1, 0, 1, 1] {{}}\n'),
        "scenes/main.aescene": SCENE,
        "scripts/hero.aes": SCRIPT,
    }
    return write_files(folder, files)


def report(client, *events):
    changes = [{"uri": path.as_uri(), "type": kind} for path, kind in events]
    client.notify("workspace/didChangeWatchedFiles", {"changes": changes})


def hints(client, uri):
    """The names of assets, without the seconds after an exitTime."""
    client.diagnostics(uri)
    labels = [hint["label"] for hint in client.ask("inlayHint", uri, range=WHOLE)]
    return [label for label in labels if not label.startswith("= ")]
