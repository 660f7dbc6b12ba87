"""A folder that the client reads for the server is a whole project."""

import json

import pytest
from documents import write_files
from lsp_client import PUSHING, Refused, capabilities, edits_by_uri
from sample_game import CELL, CHANGED, CREATED, DELETED, RUN, WATCHING, WHOLE, meta
from virtual_client import VirtualClient, files_in

ROOT = "vfs://hub%2B7b/owner/my%20g%C3%A4me"
HERO, CLIP, SHEET = "assets/hero.aectrl", "assets/clips/run.aeanim", "assets/sheet.png"
REFRESHING = capabilities({"workspace": {"diagnostics": {"refreshSupport": True}}}, WATCHING)


@pytest.fixture
def serve():
    clients = []

    def make(folder, root=ROOT):
        clients.append(VirtualClient(files_in(folder), root))
        return clients[-1]

    yield make
    for client in clients:
        client.stop()


@pytest.fixture
def remote(serve, game):
    return serve(game).start()


def all_problems(client):
    reports = client.request("workspace/diagnostic", {"previousResultIds": []})["items"]
    return {each["uri"]: [item["code"] for item in each["items"]] for each in reports if each["items"]}


def settled_graph(client, uri):
    """A graph does not wait for the index, as diagnostics do, and says whether that is still being built."""
    client.diagnostics(uri)
    return client.ask_own("graph", uri)


def tour_of_ronin(client, open_file, uri_of):
    """The first request comes before anything has been read."""
    controller = open_file("assets/anim/ronin.aectrl")
    renamed = client.ask_at("rename", controller, 'param "Can|Cancel"', newName="MayCancel")
    move = {"oldUri": controller, "newUri": uri_of("assets/hero.aectrl")}
    answers = [
        renamed,
        client.ask("inlayHint", controller, range=WHOLE),
        client.ask_at("definition", controller, 'clip=asset("80b|'),
        client.ask_at("completion", controller, "clip=|asset"),
        client.ask_at("hover", open_file("prefabs/ronin.aeprefab"), 'sprite=asset("|'),
        settled_graph(client, controller),
        client.ask_own("runTests", uri_of("tests/ronin.aetest")),
        client.request("workspace/willRenameFiles", {"files": [move]}),
        client.request("workspace/willDeleteFiles", {"files": [{"uri": controller}]}),
    ]
    assert all(answers) and "data:image/png" in json.dumps(answers)
    assert uri_of("scripts/hero/ronin.aes") in edits_by_uri(renamed)
    problems = all_problems(client)
    assert uri_of("assets/broken.aeanim") in problems
    return json.dumps([answers, problems])


@pytest.mark.parametrize(
    "root", [ROOT, "memory:/ronin", "file:///not/on/this/disk", "vfs://a/ronin?ref%3Dmain"]
)
def test_the_answers_are_those_for_a_disk(launch, serve, ronin, root):
    test = 'tests controller="../assets/anim/ronin.aectrl" { test "rests" { expect "Idle" {} } }'
    write_files(ronin, {"tests/ronin.aetest": test, "assets/broken.aeanim": "anim {"})
    local = launch().initialize(ronin, WATCHING)
    on_disk = tour_of_ronin(
        local, lambda path: local.open(ronin / path), lambda path: (ronin / path).as_uri()
    )
    remote = serve(ronin, root).start()
    start, mark, query = root.partition("?")
    fetched = tour_of_ronin(remote, remote.open_file, remote.uri)
    assert fetched.replace(start, ronin.as_uri()).replace(mark + query, "") == on_disk


def test_only_what_the_index_needs_is_read_and_pictures_on_demand(serve, game):
    needed = sorted(set(files_in(game)) - {SHEET})
    others = ["README.md", "assets/theme.ogg", "tools/a.aes", ".git/a.aectrl", "node_modules/a/a.aeanim"]
    remote = serve(write_files(game, dict.fromkeys(others, "x"))).start()
    clip = remote.open_file(CLIP)
    remote.diagnostics(remote.open_file(HERO))
    all_problems(remote)
    assert sorted(remote.reads) == needed
    folders = sorted(filter(None, remote.listings))
    assert folders == ["assets", "assets/clips", "scenes", "scripts", "tools"]

    remote.reads.clear()
    remote.listings.clear()
    remote.replace(clip, "length=1", "length=2")
    all_problems(remote)
    for _ in range(2):
        assert "data:image/png" in remote.ask_at("hover", clip, f"|{CELL}")["contents"]["value"]
    assert (remote.reads, remote.listings) == ([SHEET], [])


def test_files_are_asked_for_many_at_a_time(serve, game):
    clips = {f"assets/{number}.aeanim": "anim length=1 {}" for number in range(100)}
    remote = serve(write_files(game, clips))
    remote.slow = set(clips)
    remote.start().wait_until(lambda: len(remote.withheld) == 32)


def test_an_asset_that_has_not_arrived_is_not_missing(serve, game):
    remote = serve(game)
    remote.slow = {CLIP + ".meta"}
    hero = remote.start(REFRESHING).open_file(HERO)
    remote.wait_until(lambda: remote.withheld)
    assert remote.codes(hero) == []
    remote.release()
    remote.catch_up()
    assert remote.codes(hero) == []

    new_id = "1f" * 16
    remote.files |= {
        "assets/new/walk.aeanim": b"anim length=1 {}",
        "assets/new/walk.aeanim.meta": meta(new_id).encode(),
    }
    remote.slow = {"assets/new/walk.aeanim.meta"}
    remote.report(CREATED, "assets/new/walk.aeanim", "assets/new/walk.aeanim.meta")
    remote.replace(hero, RUN, new_id)
    remote.send(
        {"id": "pull", "method": "textDocument/diagnostic", "params": {"textDocument": {"uri": hero}}}
    )
    remote.wait_until(lambda: remote.withheld)
    assert remote.ask("foldingRange", remote.open("untitled:1", "anim {\n\n}\n"))
    remote.release()
    assert remote.next_reply()["result"]["items"] == []


def test_changes_are_seen(remote):
    hero = remote.open_file(HERO)
    assert remote.codes(hero) == []
    clip_meta = remote.files.pop(CLIP + ".meta")
    remote.report(DELETED, CLIP + ".meta")
    assert remote.codes(hero) == ["ANC004"]

    remote.files["aetext.json"] = b'{"ignore": [{"code": "ANC004"}]}'
    remote.report(CREATED, "aetext.json")
    assert remote.codes(hero) == []
    remote.files["aetext.json"] = b"{}"
    remote.report(CHANGED, "aetext.json")
    assert remote.codes(hero) == ["ANC004"]

    remote.files |= {"assets/a/b/run.aeanim": remote.files.pop(CLIP), "assets/a/b/run.aeanim.meta": clip_meta}
    remote.report(DELETED, "assets/clips")
    remote.report(CREATED, "assets/a")
    assert remote.codes(hero) == []
    assert remote.ask_at("definition", hero, f"|{RUN}")[0]["uri"] == remote.uri("assets/a/b/run.aeanim")


def test_a_rename_finds_a_script_that_no_event_told_of(remote):
    hero = remote.open_file(HERO)
    remote.diagnostics(hero)
    remote.files["scripts/hero.aes"] = b"\n\n" + remote.files["scripts/hero.aes"]
    edits = edits_by_uri(remote.ask_at("rename", hero, 'param "Sp|eed"', newName="Pace"))
    assert [edit["range"]["start"]["line"] for edit in edits[remote.uri("scripts/hero.aes")]] == [5]


def test_a_rename_that_is_only_checked_fetches_nothing(remote):
    hero = remote.open_file(HERO)
    remote.diagnostics(hero)
    remote.reads.clear()
    assert hero in edits_by_uri(remote.ask_at("rename", hero, '"Sp|eed"', newName="Pace", checkOnly=True))
    assert remote.reads == []


def test_a_file_that_cannot_be_read_is_not_taken_for_clean(serve, game):
    remote = serve(game)
    remote.files[CLIP] = None
    assert all_problems(remote.start()) == {remote.uri(HERO): ["unchecked"]}


@pytest.mark.parametrize("offered", [WATCHING, PUSHING])
def test_the_cells_of_an_open_meta_are_held_against_its_image(serve, game, offered):
    remote = serve(game)
    remote.files[SHEET + ".meta"] = remote.files[SHEET + ".meta"].replace(b"[1, 0,", b"[9, 0,")
    remote.start(offered).catch_up()
    uri = remote.open_file(SHEET + ".meta")
    if offered is PUSHING:
        remote.wait_until(lambda: uri in remote.published)
    found = remote.published[uri] if offered is PUSHING else remote.diagnostics(uri)
    assert [each["code"] for each in found] == ["TEX001"]


def test_the_project_may_lie_above_the_folder(serve, game):
    remote = serve(game).start(folder="assets/clips")
    found = remote.ask_at("definition", remote.open_file(CLIP), f"|{CELL}")
    assert found[0]["uri"].startswith(remote.uri(SHEET))


def test_a_new_clip_takes_no_name_that_is_in_use(remote):
    made = remote.request("aetext/newClip", {"uri": remote.uri("assets/new/walk.aeanim")})
    assert [file["uri"] for file in made] == [
        remote.uri(f"assets/new/walk.aeanim{end}") for end in ("", ".meta")
    ]
    with pytest.raises(Refused, match="exists"):
        remote.request("aetext/newClip", {"uri": remote.uri(CLIP)})


def test_a_pasted_clip_gets_an_id_before_any_event_tells_of_it(remote):
    remote.catch_up()
    copy = "assets/clips/sprint.aeanim"
    remote.files[copy] = remote.files[CLIP]
    [written] = remote.request("aetext/pastedFiles", {"uris": [remote.uri(copy)]})["files"]
    assert written["uri"] == remote.uri(copy + ".meta") and RUN not in written["text"]


def test_a_copy_on_another_file_system_is_a_lone_file(remote):
    copy = remote.open(remote.uri(HERO).replace("hub%2B7b", "older"), remote.files[HERO].decode())
    assert list(edits_by_uri(remote.ask_at("rename", copy, 'param "Sp|eed"', newName="Pace"))) == [copy]


def test_the_server_ends_though_a_file_never_arrives(serve, game):
    remote = serve(game)
    remote.slow = {SHEET}
    clip = remote.start().open_file(CLIP)
    params = {"textDocument": {"uri": clip}, "position": remote.at(clip, f"|{CELL}")}
    remote.send({"id": "hover", "method": "textDocument/hover", "params": params})
    remote.wait_until(lambda: remote.withheld)
    remote.request("shutdown")
    remote.notify("exit", None)
    assert remote.exit_code() == 0
