"""The pictures of a clip with many large frames."""

from __future__ import annotations

import shutil
import struct
import zlib

from client import Client, span
from controllers import asset_id
from keystrokes import FRAME_MILLISECONDS
from projects import write_asset
from run import Run, milliseconds

WIDTH, HEIGHT = 1920, 1080
GOAL_MEGABYTES = 100
# Far less than decoding one frame takes.
GOAL_MILLISECONDS = 2


def png(shade: int) -> bytes:
    def chunk(kind: bytes, body: bytes) -> bytes:
        return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))

    row = b"\0" + struct.pack(">I", shade << 8 | 0xFF) * WIDTH
    head = chunk(b"IHDR", struct.pack(">IIBBBBB", WIDTH, HEIGHT, 8, 6, 0, 0, 0))
    return b"\x89PNG\r\n\x1a\n" + head + chunk(b"IDAT", zlib.compress(row * HEIGHT, 1)) + chunk(b"IEND", b"")


def pictures(run: Run) -> None:
    """`aetext/sprites` for 300 frames of 1920 by 1080, and a keystroke meanwhile"""
    frames = range(30 if run.quick else 300)
    game = run.folder / "film"
    (game / "assets").mkdir(parents=True)
    (game / "project.aego").write_text('project version=1 {\n  name="game"\n}\n')
    for frame in frames:
        path = game / "assets" / f"frame{frame}.png"
        write_asset(path, "", frame, "texture")
        path.write_bytes(png(frame))
    ids = [asset_id(frame) for frame in frames]
    sprites = ", ".join(f'asset("{each}")' for each in ids)
    text = f'anim version=1 length=99 {{\n  frames "" fps=8 {{\n    sprites=[{sprites}]\n  }}\n}}\n'
    first_sprite = span(text, text.index(ids[0]))["start"]

    with Client([run.aetext, "lsp"], game) as client:
        client.open(game / "assets" / "film.aeanim", text)
        client.references(first_sprite)
        before = client.megabytes()
        request = client.request("aetext/sprites", {"textDocument": {"uri": client.uri}, "ids": ids})
        client.change({"range": span(text, len(text)), "text": "\n"})
        keystroke = milliseconds(client.diagnostics)
        assert len(client.result(request)) == len(ids), "a picture is missing"
        run.at_most("a keystroke while they are decoded", keystroke, FRAME_MILLISECONDS, " ms")
        run.at_most("growth of the peak of memory", client.megabytes() - before, GOAL_MEGABYTES, " MB")

        def hover() -> None:
            assert "data:image/png" in str(client.ask("hover", position=first_sprite))

        run.at_most("a repeated hover", run.median(lambda: milliseconds(hover)), GOAL_MILLISECONDS, " ms")
    shutil.rmtree(game)
