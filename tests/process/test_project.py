"""The index of a project, through the real process and a real disk."""

import base64
import hashlib
import io
import json
import os
import re
import struct
import zipfile
import zlib

import pytest
from documents import MISSPELT, write_files
from lsp_client import CAPABILITIES, PUSHING, Refused, capabilities, edits_by_uri

RUN, HERO, SHEET, CELL, ART = (f"{number:x}" * 32 for number in range(10, 15))
WATCHING = capabilities({"workspace": {"didChangeWatchedFiles": {"dynamicRegistration": True}}})
REFRESHING = capabilities(
    {"workspace": {"diagnostics": {"refreshSupport": True}, "inlayHint": {"refreshSupport": True}}}, WATCHING
)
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
  node "1" name="Hero" {{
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
        "assets/sheet.png.meta": meta(SHEET, f'  sub "blue" id="{CELL}" rect=[1, 0, 9, 9] {{}}\n'),
        "scenes/main.aescene": SCENE,
        "scripts/hero.aes": SCRIPT,
    }
    return write_files(folder, files)


@pytest.fixture
def game(tmp_path):
    return write_game(tmp_path / "my gäme")


@pytest.fixture
def editor(launch, game):
    """A client with file events, whose pulls wait for the index."""
    return launch().initialize(game, WATCHING)


def report(client, *events):
    changes = [{"uri": path.as_uri(), "type": kind} for path, kind in events]
    client.notify("workspace/didChangeWatchedFiles", {"changes": changes})


def hints(client, uri):
    client.diagnostics(uri)
    return [hint["label"] for hint in client.ask("inlayHint", uri, range=WHOLE)]


def pull_workspace(client, previous=()):
    known = [{"uri": item["uri"], "value": item["resultId"]} for item in previous]
    return client.request("workspace/diagnostic", {"previousResultIds": known})["items"]


def found_by_check(aetext, *paths):
    findings = json.loads(aetext("check", "--format", "json", *map(str, paths)).stdout)
    return [(os.path.basename(finding["file"]), finding["code"]) for finding in findings]


@pytest.mark.parametrize("root", [None, "..", ".", "assets"])
def test_a_file_finds_its_project_whatever_the_workspace(launch, game, root):
    client = launch().initialize(root and (game / root).resolve())
    uri = client.open(game / "assets/hero.aectrl")
    assert hints(client, uri) == ["run.aeanim"]
    assert [link["target"] for link in client.ask("documentLink", uri)] == [
        (game / "assets/clips/run.aeanim").as_uri()
    ]


def test_check_on_one_file_sees_its_project_and_its_config(aetext, game):
    (game / "assets/clips/run.aeanim").unlink()
    write_files(game, {"scripts/hero.aes": SCRIPT.replace("Speed", "Sped")})
    assert found_by_check(aetext, game / "assets/hero.aectrl") == [("hero.aectrl", "ANC004")]
    assert found_by_check(aetext, game / "scripts/hero.aes") == [("hero.aes", "unknown-name")]
    write_files(game, {"aetext.json": '{"ignore": [{"code": "ANC004", "state": "Run"}, {"code": "nope"}]}'})
    assert found_by_check(aetext, game / "assets/hero.aectrl") == [("aetext.json", "bad-config")]


def test_indexing_shows_progress_and_ends_in_a_refresh(launch, game):
    client = launch().initialize(game, capabilities({"window": {"workDoneProgress": True}}, REFRESHING))
    client.wait_until(
        lambda: [each for each in client.heard_of("$/progress") if each["value"]["kind"] == "end"]
    )
    client.wait_until(lambda: client.heard_of("workspace/inlayHint/refresh"))
    assert client.heard_of("workspace/diagnostic/refresh")
    [created] = client.heard_of("window/workDoneProgress/create")
    assert [(each["token"], each["value"]["kind"]) for each in client.heard_of("$/progress")] == [
        (created["token"], "begin"),
        (created["token"], "end"),
    ]


def test_an_unsaved_edit_rechecks_what_depends_on_it_until_it_is_closed(launch, game):
    client = launch().initialize(game, REFRESHING)
    client.wait_until(lambda: client.heard_of("workspace/diagnostic/refresh"))
    script, controller = client.open(game / "scripts/hero.aes"), client.open(game / "assets/hero.aectrl")
    client.ask_at("references", script, '"S|peed', context={"includeDeclaration": True})
    client.heard.clear()
    client.replace(controller, '"Speed" kind', '"Pace" kind')
    client.wait_until(lambda: client.heard_of("workspace/diagnostic/refresh"))
    assert client.codes(script) == ["unknown-name"]
    client.close(controller)
    assert client.codes(script) == []


def test_a_moved_or_deleted_folder_is_one_event(editor, game):
    uri = editor.open(game / "assets/hero.aectrl")
    assert editor.codes(uri) == []
    [registered] = editor.heard_of("client/registerCapability")
    assert registered["registrations"][0]["registerOptions"] == {"watchers": [{"globPattern": "**/*"}]}
    for old, new, codes in [("assets/clips", "attic", ["ANC004"]), ("attic", "prefabs", [])]:
        (game / old).rename(game / new)
        report(editor, (game / old, DELETED), (game / new, CREATED))
        assert editor.codes(uri) == codes
    assert editor.ask("documentLink", uri)[0]["target"] == (game / "prefabs/run.aeanim").as_uri()


def test_without_watchers_a_save_looks_at_the_project_again(launch, game):
    client = launch().initialize(game)
    uri = client.open(game / "assets/hero.aectrl")
    assert client.codes(uri) == []
    (game / "assets/clips/run.aeanim.meta").unlink()
    client.notify("textDocument/didSave", {"textDocument": {"uri": uri}})
    assert client.codes(uri) == ["ANC004"]
    descriptors = f"/proc/{client.process.pid}/fd"
    if os.path.isdir(descriptors):
        assert not [fd for fd in os.listdir(descriptors) if "inotify" in os.readlink(f"{descriptors}/{fd}")]


def test_a_project_outside_the_workspace_is_watched_while_it_is_needed(launch, game):
    anywhere = capabilities(
        {"workspace": {"didChangeWatchedFiles": {"relativePatternSupport": True}}}, WATCHING
    )
    client = launch().initialize(None, anywhere)
    uri = client.open(game / "assets/hero.aectrl")
    client.wait_until(lambda: game.as_uri() in json.dumps(client.heard_of("client/registerCapability")))
    client.close(uri)
    client.wait_until(lambda: client.heard_of("client/unregisterCapability"))
    assert len(client.heard_of("client/unregisterCapability")) == 1


@pytest.mark.parametrize("name", ["my gäme/assets/old/bad.aectrl", "loose/bad.aectrl"])
def test_problems_in_closed_files_are_pulled_and_cleared(launch, game, name):
    bad = write_files(game.parent, {name: MISSPELT}) / name
    client = launch().initialize(game.parent, WATCHING)
    [first] = pull_workspace(client)
    assert first["uri"] == bad.as_uri()
    assert "ANC002" in [item["code"] for item in first["items"]]
    assert [item["kind"] for item in pull_workspace(client, [first])] == ["unchanged"]
    bad.unlink()
    report(client, (bad.parent, DELETED))
    [cleared] = pull_workspace(client, [first])
    assert (cleared["uri"], cleared["items"]) == (bad.as_uri(), [])
    assert pull_workspace(client, [cleared]) == []
    assert client.published == {}


@pytest.mark.parametrize("other_files", [0, 400])
def test_problems_in_closed_files_are_pushed_and_cleared(launch, game, other_files):
    write_files(game, {f"assets/data/{number}.aedata": "data {}" for number in range(other_files)})
    clip, controller = game / "assets/clips/run.aeanim", (game / "assets/hero.aectrl").as_uri()
    text = clip.read_text()
    clip.unlink()
    client = launch().initialize(game, PUSHING)
    client.wait_until(lambda: client.published.get(controller))
    assert [each["code"] for each in client.published[controller]] == ["ANC004"]
    clip.write_text(text)
    report(client, (clip, CREATED))
    client.wait_until(lambda: client.published[controller] == [])


def test_workspace_folders_come_and_go(launch, game):
    (game / "assets/sheet.png").unlink()
    client = launch().initialize()
    folders = [{"uri": game.as_uri(), "name": "game"}]
    client.notify("workspace/didChangeWorkspaceFolders", {"event": {"added": folders, "removed": []}})
    [item] = pull_workspace(client)
    assert [each["code"] for each in item["items"]] == ["missing-asset"]
    client.notify("workspace/didChangeWorkspaceFolders", {"event": {"added": [], "removed": folders}})
    assert [each["items"] for each in pull_workspace(client, [item])] == [[]]


def test_links_are_followed_only_out_of_the_project_and_once(aetext, launch, game):
    shared = game.parent / "shared"
    (game / "assets/clips").rename(shared)
    write_files(shared, {"bad.aedata": "data {"})
    links = {
        "assets/a": shared,
        "assets/b": shared,
        "assets/up": "..",
        "assets/far": "../..",
        "assets/self": "self",
    }
    links |= {
        "assets/gone": "nowhere",
        "prefabs": "assets",
        "../shared/loop": ".",
        "../shared/back": game / "assets",
    }
    links |= {"assets/twin.aectrl": "hero.aectrl", "assets/twin.aectrl.meta": "hero.aectrl.meta"}
    for link, target in links.items():
        (game / link).symlink_to(target)
    assert found_by_check(aetext, game) == [("bad.aedata", "syntax")]

    client = launch().initialize(game, WATCHING)
    twin = client.open(game / "assets/twin.aectrl")
    assert hints(client, twin) == ["run.aeanim"]
    assert client.codes(client.open(game / "assets/a/run.aeanim")) == []
    for link in ("assets/a", "assets/b"):
        assert client.codes(twin) == []
        (game / link).unlink()
        report(client, (game / link, DELETED))
    assert client.codes(twin) == ["ANC004"]


def test_files_that_cannot_be_read_do_no_harm(launch, game):
    os.mkfifo(game / "assets/pipe.aeanim")
    os.mkfifo(game / "assets/pipe.aeanim.meta")
    (game / "assets/folder.aectrl.meta").mkdir()
    noise = bytes(range(256)) * 9
    write_files(game, {"assets/noise.png": noise, "assets/noise.png.meta": noise, "scripts/noise.aes": noise})
    client = launch().initialize(game)
    uri = client.open(game / "assets/hero.aectrl")
    assert hints(client, uri) == ["run.aeanim"]
    client.replace(uri, RUN, "1" * 32)
    assert client.codes(uri) == ["ANC004"]


def test_requests_are_answered_while_many_unrelated_files_are_scanned(launch, game):
    for folder in range(100):
        place = game / ("assets" if folder % 2 else "build") / str(folder)
        place.mkdir(parents=True)
        (place / "0.txt").touch()
        for number in range(1, 1000):
            os.link(place / "0.txt", place / f"{number}.txt")
    client = launch().initialize(game)
    uri = client.open(game / "assets/hero.aectrl")
    at = {"textDocument": {"uri": uri}, "position": client.at(uri, '"S|peed')}
    client.send(
        {"id": "waits", "method": "textDocument/references", "params": at},
        {"id": "at once", "method": "textDocument/hover", "params": at},
    )
    replies = {reply["id"]: reply["result"] for reply in (client.next_reply(), client.next_reply())}
    assert "float" in replies["at once"]["contents"]["value"]
    assert (game / "scripts/hero.aes").as_uri() in [place["uri"] for place in replies["waits"]]
    assert client.codes(uri) == []


def test_a_copy_from_version_control_enters_neither_the_index_nor_a_rename(editor, game):
    script = (game / "scripts/hero.aes").as_uri()
    old_script = editor.open(script.replace("file:", "git:") + "?HEAD", SCRIPT)
    old = editor.open((game / "assets/hero.aectrl").as_uri().replace("file:", "git:"), CONTROLLER)
    uri = editor.open(game / "assets/hero.aectrl")
    assert editor.codes(old) == editor.codes(old_script) == []
    assert set(edits_by_uri(editor.ask_at("rename", uri, '"S|peed', newName="Pace"))) == {uri, script}
    assert set(edits_by_uri(editor.ask_at("rename", old, '"S|peed', newName="Pace"))) == {old}


@pytest.mark.parametrize("confirms", [False, True])
def test_a_rename_reaches_a_closed_script_and_tells_of_doubtful_uses(launch, game, confirms):
    write_files(game, {"scripts/hero.aes": "\ufeff" + SCRIPT.replace("\n", "\r\n")})
    annotating = capabilities(
        {"workspace": {"workspaceEdit": {"changeAnnotationSupport": {"groupsOnLabel": True}}}}
    )
    client = launch().initialize(game, annotating if confirms else CAPABILITIES)
    edit = client.ask_at("rename", client.open(game / "assets/hero.aectrl"), '"S|peed', newName="Pace")
    script = client.open(game / "scripts/hero.aes")
    assert client.edited(script, edit) == client.texts[script].replace("Speed", "Pace", 2 if confirms else 1)
    if confirms:
        sure, doubtful = edits_by_uri(edit)[script]
        assert "annotationId" not in sure
        assert edit["changeAnnotations"][doubtful["annotationId"]]["needsConfirmation"]
    else:
        client.wait_until(lambda: client.heard_of("window/showMessage"))
        assert "hero.aes:5" in client.heard_of("window/showMessage")[0]["message"]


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
    dropped = editor.request("aetext/dropClips", {"textDocument": {"uri": uri}, "uris": [clip.as_uri()]})
    assert dropped["files"] == []
    editor.change(uri, {"text": editor.edited(uri, dropped["edits"])})
    assert 'state "Hop" clip=' in editor.texts[uri]
    assert hints(editor, uri) == ["run.aeanim", "hop.aeanim"]
