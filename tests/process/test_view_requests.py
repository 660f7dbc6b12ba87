"""The requests behind the graph, the player and the timeline."""

import base64
import json

import pytest
from documents import CLIP, CONTROLLER, text_in, write_files
from lsp_client import Refused
from sample_game import RED, RONIN, meta, png

from docs import copy_of_examples

RONIN_CONTROLLER = RONIN / "assets/anim/ronin.aectrl"


def edit_graph(client, uri, version, **edit):
    return client.request(
        "aetext/editGraph", {"textDocument": {"uri": uri, "version": version}, "edit": edit}
    )


@pytest.fixture
def anim(tmp_path):
    return copy_of_examples(tmp_path) / "assets/anim"


@pytest.fixture
def player(client, anim):
    uri = client.open(anim / "player.aectrl")
    assert client.diagnostics(uri) == []
    return uri


def test_the_graph_knows_the_clips_of_the_project(client, player):
    graph = client.ask_own("graph", player)
    jump = graph["nodes"][3]
    assert text_in(client.texts[player], jump["selectionRange"]) == "Jump"
    sprite = jump["clip"].pop("sprite")
    assert jump["clip"] == {"name": "jump.aeanim", "length": 0.5, "lengthAssumed": False, "loop": "once"}
    assert graph["params"][0] == {"name": "Speed", "kind": "float", "default": 0, "min": 0, "max": 6}
    pictures = client.ask_own("sprites", player, ids=[sprite, "0" * 32, "junk"])
    assert list(pictures) == [sprite]
    assert base64.b64decode(pictures[sprite].removeprefix("data:image/png;base64,")).startswith(b"\x89PNG")


def test_the_graph_groups_shared_moves_and_numbers_the_ways_out(client, uri):
    client.open(
        uri,
        """controller {
          param "Go" kind=bool {}
          state "A" {} state "B" {} state "C" {} state "D" {}
          transition "A" to="D" { cond "Go" {} }
          transition "A" to="B" exitTime=1 {}
          transition "B" to="D" { cond "Go" op=eq value=true {} }
          transition "C" to="D" exitTime=0.5 { cond "Go" {} }
          transition "C" to="B" exitTime=1 {}
          transition "any" to="A" { cond "Go" op=eq value=false {} }
        }""",
    )
    graph = client.ask_own("graph", uri)
    assert graph["moves"] == [{"to": 3, "states": [0, 1, 2], "label": ["Go", "exit times vary"]}]
    assert [edge.get("move") for edge in graph["edges"]] == [0, None, 0, 0, None, None, None]
    assert [edge.get("order") for edge in graph["edges"]] == [2, 3, 2, 2, 3, 1, None]


def test_an_unsaved_clip_counts_at_once(client, anim, player):
    clip = client.open(anim / "clips/jump.aeanim")
    client.replace(clip, "length=0.5", "length=2")
    assert client.ask_own("graph", player)["nodes"][3]["clip"]["length"] == 2


def test_the_graph_stays_up_while_the_text_is_broken(client, player):
    client.replace(player, 'to="Run"', 'to="Ru')
    graph = client.ask_own("graph", player)
    assert graph["version"] == 2
    assert [node["kind"] for node in graph["nodes"]].count("state") == 5
    assert "error" in [problem["severity"] for problem in graph["problems"]]


def test_an_edit_is_minimal_and_refused_once_the_text_has_moved_on(client, uri):
    text = 'controller {\r\n\tstate "🏃é" pos=[1, 2] {}\r\n}\r\n'
    client.open(uri, text)
    move = {"kind": "move", "moves": [{"node": 0, "pos": [30, -40]}]}
    assert client.edited(uri, edit_graph(client, uri, 1, **move)) == text.replace("1, 2", "30, -40")
    added = client.edited(uri, edit_graph(client, uri, 1, kind="addState", name="B"))
    assert added == text.replace("{}\r\n", '{}\r\n\tstate "B" {}\r\n')
    client.replace(uri, "é", "e")
    with pytest.raises(Refused, match="has changed"):
        edit_graph(client, uri, 1, **move)


def test_an_edit_that_is_only_checked_shows_no_message(client, uri):
    client.open(uri, 'controller { state "A" {} state "B" {} transition "A" to="B" exitTime=1 {} }')
    params = {"textDocument": {"uri": uri, "version": 1}, "edit": {"kind": "connect", "from": 0, "to": 0}}
    checked = client.request("aetext/editGraph", {**params, "checkOnly": True})
    assert not client.heard_of("window/showMessage")
    assert client.request("aetext/editGraph", params) == checked
    assert "new trigger" in client.heard_of("window/showMessage")[0]["message"]


@pytest.mark.parametrize(
    "edit",
    [
        {"kind": "paint"},
        {"kind": "move", "moves": [{"node": -1, "pos": [0, 0]}]},
        {"kind": "move", "moves": [{"node": 0, "pos": [0]}]},
        {"kind": "connect", "from": 0, "to": 1 << 40},
        {"kind": "setEntry", "node": 99},
        {"kind": "deleteState", "node": 99},
        {"kind": "deleteTransition", "transition": 99},
        {"kind": "addState", "name": "any"},
    ],
)
def test_a_senseless_edit_is_refused(client, uri, edit):
    client.open(uri, CONTROLLER)
    with pytest.raises(Refused) as refusal:
        edit_graph(client, uri, 1, **edit)
    assert refusal.value.code in (-32602, -32803)


def test_play_in_pieces_equals_one_run(client, aetext, anim, player):
    changes = [{"Speed": 5}, {}, {"Jumped": True}, {}, {}, {"Speed": 0.1}, {}, {"Crouching": True}] * 3
    lines = "".join(json.dumps({"dt": 0.07, "set": change}) + "\n" for change in changes)
    ticks = map(json.loads, aetext("run", anim / "player.aectrl", stdin=lines).stdout.splitlines())
    names = [node["name"] for node in client.ask_own("graph", player)["nodes"]]
    report = {"run": None}
    for change, tick in zip(changes, ticks, strict=True):
        report = client.ask_own("play", player, run=report["run"], set=change, ticks=1, dt=0.07)
        assert names[report["state"]] == tick["state"]
        assert (report["time"], report["weight"]) == (tick["time"], tick["weight"])
        assert report["pose"]["sprite"]


def test_play_enters_a_state_as_a_script_does(client, player):
    run = client.ask_own("play", player, ticks=5)["run"]
    report = client.ask_own("play", player, run=run, ticks=2, play="Jump", duration=0.5)
    assert [(event["title"], event["tick"]) for event in report["events"]][0] == ("Play Jump", 1)
    assert report["weight"] < 1
    with pytest.raises(Refused, match="no state `Fly`"):
        client.ask_own("play", player, ticks=1, play="Fly")


def test_a_run_outlives_an_edit_and_the_server(client, launch, player):
    run = client.ask_own("play", player, set={"Speed": 1}, ticks=30)["run"]
    other = launch().initialize()
    other.open(player, client.texts[player].replace("value=4", "value=0.5"))
    assert [event["title"] for event in other.ask_own("play", player, run=run, ticks=1)["events"]] == [
        "Walk → Run"
    ]


@pytest.mark.parametrize("params", [{"ticks": -1}, {"ticks": 10**9}, {"run": {}}, {"set": {"Speed": "1"}}])
def test_play_refuses_bad_params(client, player, params):
    with pytest.raises(Refused) as refusal:
        client.ask_own("play", player, **params)
    assert refusal.value.code == -32602


def test_the_timeline_and_its_moments(client, anim, player):
    uri = client.open(anim / "clips/jump.aeanim")
    timeline = client.ask_own("timeline", uri)
    assert [track["look"] for track in timeline["tracks"]] == ["sprites", "curves", "gradient"]
    assert [event["name"] for event in timeline["events"]] == ["TakeOff", "Apex"]
    assert (
        text_in(client.texts[uri], timeline["tracks"][1]["keys"][1]["range"]) == "key t=0.06 v=[1.2, 0.8] {}"
    )
    assert client.ask_own("sample", uri, time=9)["values"] == ["pip.png#jump_3", "[1, 1]", "#ffffffff"]
    assert client.ask_own("sample", uri, time=0.75, loop="loop")["time"] == 0.25


def test_a_sprite_that_is_a_whole_file_has_its_own_size_however_large(client, tmp_path):
    sprite = "5" * 32
    files = {
        "project.aego": "project version=1 {}",
        "assets/wide.png": png(*[RED] * 640),
        "assets/wide.png.meta": meta(sprite),
        "assets/wide.aeanim": f'anim length=1 {{ frames "" {{ sprites=[asset("{sprite}")] }} }}',
    }
    write_files(tmp_path / "game", files)
    uri = client.open(tmp_path / "game/assets/wide.aeanim")
    client.diagnostics(uri)
    assert client.ask_own("sample", uri, time=0)["pose"]["sprites"][0]["size"] == [10, 1 / 64]


def test_each_view_is_null_for_the_other_kind_of_file(client):
    controller, clip = client.open("untitled:1", CONTROLLER), client.open("untitled:2", CLIP)
    assert client.ask_own("graph", controller)["nodes"]
    assert client.ask_own("timeline", clip)["tracks"]
    assert [client.ask_own(name, clip) for name in ("graph", "play")] == [None, None]
    assert [client.ask_own(name, controller, time=0) for name in ("timeline", "sample")] == [None, None]


def test_a_new_controller_is_given_but_not_written(client, anim):
    assert [starter["name"] for starter in client.request("aetext/starters", {})] == [
        "basic",
        "brawler",
        "run-and-gun",
    ]
    uri = (anim / "my hero").as_uri()
    files = client.request("aetext/newController", {"uri": uri, "starter": "brawler"})
    assert [file["uri"] for file in files] == [uri + ".aectrl", uri + ".aectrl.meta"]
    assert not list(anim.glob("my hero*"))
    with pytest.raises(Refused, match="already exists"):
        client.request("aetext/newController", {"uri": (anim / "player").as_uri(), "starter": "basic"})


def test_run_and_play_keep_the_squash_of_a_landing_that_is_cut_short(client, aetext):
    falls = [{"Grounded": False}] + [{}] * 6 + [{"Grounded": True}]
    changes = falls + [{"Jump": True}] + [{}] * 3
    lines = "".join(json.dumps({"dt": 0.02, "set": change}) + "\n" for change in changes)
    done = aetext("run", RONIN_CONTROLLER, "--values", stdin=lines)
    ticks = [json.loads(line) for line in done.stdout.splitlines()]
    size = {"target": "Body", "prop": "SpriteRenderer.size"}
    assert {**size, "value": [1, 1]} in ticks[0]["values"]
    assert (ticks[7]["state"], ticks[7]["events"]) == ("Land", ["Dust"])
    assert ticks[-1]["state"] == "JumpRise"
    assert {**size, "value": [1.3, 0.7]} in ticks[-1]["values"]

    uri, report, logged = client.open(RONIN_CONTROLLER), {"run": None}, []
    while client.ask_own("graph", uri)["indexing"]:
        pass
    for change in changes:
        report = client.ask_own("play", uri, run=report["run"], set=change, ticks=1, dt=0.02)
        logged += [event["title"] for event in report["events"] if event["kind"] == "event"]
    assert report["pose"]["stretch"] == [1.3, 0.7]
    assert logged == [f"Event {name}" for tick in ticks for name in tick["events"]]
    with pytest.raises(Refused, match="whole number"):
        client.ask_own("play", uri, set={"Weapon": 1.5})


def test_run_plays_a_state_as_a_script_does(aetext):
    lines = '{"dt":0.2,"play":"Launcher"}\n{"dt":0.1,"play":"Idle","duration":0.2,"values":true}\n'
    first, second = map(json.loads, aetext("run", RONIN_CONTROLLER, stdin=lines).stdout.splitlines())
    assert (first["entered"], first["events"]) == (["Launcher"], ["CancelOpen", "Swing"])
    assert "values" not in first
    assert (second["state"], second["weight"]) == ("Idle", 0.5)
    assert {"target": "Body/Blade", "prop": "Hitbox2D.active", "value": True} in second["values"]
