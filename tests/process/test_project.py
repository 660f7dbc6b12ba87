"""The index of a project, through the real process and a real disk."""

import json
import os

import pytest
from documents import MISSPELT, write_files
from lsp_client import PUSHING, capabilities
from sample_game import CREATED, DELETED, RUN, SCRIPT, WATCHING, hints, report

REFRESHING = capabilities(
    {"workspace": {"diagnostics": {"refreshSupport": True}, "inlayHint": {"refreshSupport": True}}}, WATCHING
)


def pull_workspace(client, previous=()):
    known = [{"uri": item["uri"], "value": item["resultId"]} for item in previous]
    return client.request("workspace/diagnostic", {"previousResultIds": known})["items"]


def found_by_check(findings, *paths):
    return [(os.path.basename(finding["file"]), finding["code"]) for finding in findings(*paths)]


@pytest.mark.parametrize("root", [None, "..", ".", "assets"])
def test_a_file_finds_its_project_whatever_the_workspace(launch, game, root):
    client = launch().initialize(root and (game / root).resolve())
    uri = client.open(game / "assets/hero.aectrl")
    assert hints(client, uri) == ["run.aeanim"]
    assert [link["target"] for link in client.ask("documentLink", uri)] == [
        (game / "assets/clips/run.aeanim").as_uri()
    ]


def test_check_on_one_file_sees_its_project_and_its_config(findings, game):
    (game / "assets/clips/run.aeanim").unlink()
    write_files(game, {"scripts/hero.aes": SCRIPT.replace("Speed", "Sped")})
    assert found_by_check(findings, game / "assets/hero.aectrl") == [
        ("hero.aectrl", "unset-param"),
        ("hero.aectrl", "ANC004"),
    ]
    assert found_by_check(findings, game / "scripts/hero.aes") == [("hero.aes", "unknown-name")]
    write_files(game, {"scripts/hero.aes": SCRIPT})
    write_files(game, {"aetext.json": '{"ignore": [{"code": "ANC004", "state": "Run"}, {"code": "nope"}]}'})
    assert found_by_check(findings, game / "assets/hero.aectrl") == [("aetext.json", "bad-config")]


def test_indexing_shows_progress_and_ends_in_a_refresh(launch, game):
    client = launch().initialize(game, capabilities({"window": {"workDoneProgress": True}}, REFRESHING))
    client.wait_until(
        lambda: [each for each in client.heard_of("$/progress") if each["value"]["kind"] == "end"]
    )
    client.wait_until(lambda: client.heard_of("workspace/inlayHint/refresh"))
    client.wait_until(lambda: client.heard_of("workspace/diagnostic/refresh"))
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
    (game / "assets/sheet.png.meta").unlink()
    client = launch().initialize()
    folders = [{"uri": game.as_uri(), "name": "game"}]
    client.notify("workspace/didChangeWorkspaceFolders", {"event": {"added": folders, "removed": []}})
    [item] = pull_workspace(client)
    assert [each["code"] for each in item["items"]] == ["missing-asset"]
    client.notify("workspace/didChangeWorkspaceFolders", {"event": {"added": [], "removed": folders}})
    assert [each["items"] for each in pull_workspace(client, [item])] == [[]]


def test_linked_folders_are_read_once_and_give_no_ids(findings, launch, game):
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
    assert found_by_check(findings, game) == [("hero.aectrl", "ANC004"), ("bad.aedata", "syntax")]

    client = launch().initialize(game, WATCHING)
    twin = client.open(game / "assets/twin.aectrl")
    assert client.codes(client.open(game / "assets/a/run.aeanim")) == []
    for link in ("assets/a", "assets/b"):
        [missing] = client.diagnostics(twin)
        assert f"run.aeanim has it, but lies in the linked folder {link}," in missing["message"]
        (game / link).unlink()
        report(client, (game / link, DELETED))
    assert "run.aeanim" not in client.diagnostics(twin)[0]["message"]


def test_a_linked_clip_may_lie_in_the_root_of_its_project(findings, game):
    meta = f'meta version=1 {{ id="{"7" * 32}" }}'
    write_files(game, {"top.aeanim": "anim version=1 length=1 {}", "assets/top.aeanim.meta": meta})
    (game / "assets/top.aeanim").symlink_to("../top.aeanim")
    assert ("top.aeanim", "unused-asset") in found_by_check(findings, game)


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
