"""Sprites, art files, new clips and their `.meta`, through the real process and a real disk."""

import base64
import hashlib
import io
import json
import re
import struct
import time
import zipfile
import zlib

import pytest
from documents import write_files
from lsp_client import Refused
from sample_game import (
    ART,
    BLUE,
    CHANGED,
    CONTROLLER,
    CREATED,
    RED,
    RUN,
    hints,
    meta,
    png,
    report,
)


def test_hover_on_a_sprite_shows_its_cell(editor, game):
    uri = editor.open(game / "assets/clips/run.aeanim")
    assert hints(editor, uri) == ["sheet.png#blue"]
    text = editor.ask_at("hover", uri, 'asset("|')["contents"]["value"]
    picture = base64.b64decode(re.search(r"\(data:image/png;base64,(.*?)\)", text)[1], validate=True)
    assert struct.unpack(">II", picture[16:24]) == (128, 128)
    assert zlib.decompressobj().decompress(picture[picture.index(b"IDAT") + 4 :])[1:5] == BLUE


def test_an_art_file_yields_ids_that_stand_in_no_meta(launch, game):
    def derived(name):
        return hashlib.sha256(f"aego.artsource.v1\0{ART}\0{name}".encode()).hexdigest()[:32]

    frame, tag = "00000000000000f1", "00000000000000a1"
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as art:
        document = {"frames": [{"id": frame}], "tags": [{"id": tag, "name": "Hop"}]}
        art.writestr("manifest.json", json.dumps({"document": document}))
    listed = f'  sub "animation" id="{"1" * 32}" {{}}\n'
    write_files(
        game, {"assets/fox.aeart": archive.getvalue(), "assets/fox.aeart.meta": meta(ART.upper(), listed)}
    )
    client = launch().initialize(game)
    uri = client.open(game / "assets/hero.aectrl")
    for identifier, names, codes in [
        (derived(f"tag_{tag}"), ["fox.aeart#Hop"], []),
        ("1" * 32, ["fox.aeart#animation"], []),
        (derived("animation"), [], ["ANC004"]),
        (derived(f"frame_{frame}_albedo"), [f"fox.aeart#frame_{frame}_albedo"], ["wrong-asset"]),
    ]:
        client.change(uri, {"text": CONTROLLER.replace(RUN, identifier)})
        assert (hints(client, uri), client.codes(uri)) == (names, codes)


def test_an_art_clip_needs_a_sprite_renderer_on_its_player(launch, game):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as art:
        art.writestr("manifest.json", json.dumps({"document": {"frames": [{"id": "00000000000000f1"}]}}))
    listed = f'  sub "animation" id="{"1" * 32}" {{}}\n'
    scene = f"""scene version=1 {{
  node "{"2" * 32}" name="Fox" {{
    component "animation.AnimationPlayer" {{ clip=asset("{"1" * 32}") }}
  }}
}}
"""
    files = {"assets/fox.aeart": archive.getvalue(), "assets/fox.aeart.meta": meta(ART, listed)}
    write_files(game, {**files, "scenes/den.aescene": scene})
    client = launch().initialize(game)
    uri = client.open(game / "scenes/den.aescene")
    assert client.codes(uri) == ["ANM001"]
    mended = scene.replace("    comp", '    component "engine.SpriteRenderer" {}\n    comp')
    client.change(uri, {"text": mended})
    assert client.codes(uri) == []


def test_a_large_scene_is_held_against_a_built_in_clip_after_a_pause(launch, game):
    crowd = "".join(f'  node "{number:032x}" {{}}\n' for number in range(2, 2100))
    scene = f"""scene version=1 {{
  node "{1:032x}" {{
    component "animation.AnimationPlayer" {{ clip=asset("ae900000000000000000000000000b10") }}
  }}
{crowd}}}
"""
    write_files(game, {"scenes/den.aescene": scene})
    client = launch().initialize(game)
    uri = client.open(game / "scenes/den.aescene")
    assert client.codes(uri) == ["ANM001"]
    mended = scene.replace("    comp", '    component "engine.SpriteRenderer" {}\n    comp')
    client.change(uri, {"text": mended})
    deadline = time.monotonic() + 10
    while client.codes(uri):
        assert time.monotonic() < deadline


def test_a_normal_map_by_name_cannot_be_srgb(launch, game):
    def text(settings):
        return f'meta {{\n  id="{"3" * 32}"\n  importer="texture"\n  settings {{ {settings} }}\n}}\n'

    image = (game / "assets/sheet.png").read_bytes()
    write_files(game, {"assets/wall_n.png": image, "assets/wall_n.png.meta": text("colorspace=srgb")})
    client = launch().initialize(game)
    uri = client.open(game / "assets/wall_n.png.meta")
    assert "refused" in client.codes(uri)
    client.change(uri, {"text": text("role=color colorspace=srgb")})
    assert "refused" not in client.codes(uri)


def test_a_cell_must_lie_within_its_image(editor, game):
    path = game / "assets/sheet.png.meta"
    width, height = struct.unpack(">II", (game / "assets/sheet.png").read_bytes()[16:24])
    text = path.read_text()
    uri = editor.open(path)
    for rect, codes in [([0, 0, width, height], []), ([1, 0, width, height], ["TEX001"])]:
        editor.change(uri, {"text": re.sub(r"rect=\[.*?\]", f"rect={rect}", text, count=1)})
        assert editor.codes(uri) == codes


def test_a_cell_is_held_against_an_image_that_has_changed(editor, game):
    def listed():
        reports = editor.request("workspace/diagnostic", {"previousResultIds": []})["items"]
        return [item["code"] for each in reports for item in each["items"]]

    assert listed() == []
    for image, codes in [(png(RED), ["TEX001"]), (png(RED, BLUE), [])]:
        write_files(game, {"assets/sheet.png": image})
        report(editor, (game / "assets/sheet.png", CHANGED))
        assert listed() == codes


def test_without_watchers_a_save_looks_at_the_images_again(launch, game):
    client = launch().initialize(game)
    uri = client.open(game / "assets/sheet.png.meta")
    assert client.codes(uri) == []
    write_files(game, {"assets/sheet.png": png(RED)})
    client.notify("textDocument/didSave", {"textDocument": {"uri": uri}})
    assert client.codes(uri) == ["TEX001"]


def test_a_meta_goes_along_with_its_asset_and_replaces_nothing(editor, game):
    def will_rename(*moves):
        files = [{"oldUri": (game / old).as_uri(), "newUri": (game / new).as_uri()} for old, new in moves]
        return editor.request("workspace/willRenameFiles", {"files": files})

    old, new = (game / "assets/sheet.png.meta").as_uri(), (game / "assets/clips/a.png.meta").as_uri()
    assert will_rename(("assets/sheet.png", "assets/clips/a.png")) == {
        "documentChanges": [{"kind": "rename", "oldUri": old, "newUri": new}]
    }
    write_files(game, {"assets/b.png.meta": meta("1" * 32), "../unity/a.png": "", "../unity/a.png.meta": ""})
    assert will_rename(("assets/sheet.png", "assets/b.png")) is None
    assert "b.png.meta exists" in editor.heard_of("window/showMessage")[0]["message"]
    assert will_rename(("assets/sheet.png", "x.png"), ("assets/sheet.png.meta", "x.png.meta")) is None
    assert will_rename(("assets/clips", "assets/moves")) is None
    assert (
        editor.request(
            "workspace/willDeleteFiles", {"files": [{"uri": (game.parent / "unity/a.png").as_uri()}]}
        )
        is None
    )
    deleted = editor.request("workspace/willDeleteFiles", {"files": [{"uri": old.removesuffix(".meta")}]})
    assert [(change["kind"], change["uri"]) for change in deleted["documentChanges"]] == [("delete", old)]


def test_a_new_clip_can_be_dropped_into_a_controller(editor, game):
    clip = game / "assets/hop.aeanim"
    files = editor.request("aetext/newClip", {"uri": clip.as_uri()})
    assert [file["uri"] for file in files] == [clip.as_uri(), clip.as_uri() + ".meta"]
    write_files(game, {"assets/hop.aeanim": files[0]["text"], "assets/hop.aeanim.meta": files[1]["text"]})
    report(editor, (clip, CREATED))
    with pytest.raises(Refused, match="exists"):
        editor.request("aetext/newClip", {"uri": clip.as_uri()})

    uri = editor.open(game / "assets/hero.aectrl")
    dropped = editor.ask_own("dropClips", uri, uris=[clip.as_uri()])
    assert dropped["files"] == []
    editor.change(uri, {"text": editor.edited(uri, dropped["edits"])})
    assert 'state "Hop" clip=' in editor.texts[uri]
    assert hints(editor, uri) == ["run.aeanim", "hop.aeanim"]
