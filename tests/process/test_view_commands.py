"""`aetext graph`, `run`, `sample` and `new`."""

import json
import os
import re
import subprocess

import pytest
from documents import write_files
from lsp_client import AETEXT, PATIENCE, ROOT

ANIM = ROOT / "examples/assets/anim"
DOOR = """\
controller version=1 ease=linear {
  param "Push" kind=trigger {}
  param "Force" kind=float {}
  param "Locks" kind=int {}
  state "Shut" {}
  state "a=b é" clip=asset("c11b0000000000000000000000000001") {}
  transition "Shut" to="a=b é" duration=0.5 {
    cond "Push" {}
    cond "Force" op=ge value=0 {}
    cond "Locks" op=eq value=0 {}
  }
  transition "a=b é" to="Shut" exitTime=1 {}
}
"""
PUSH = '{"dt":0.25,"set":{"Push":true}}\n'
WAIT = '{"dt":0.25}\n'


@pytest.fixture
def door(tmp_path):
    write_files(tmp_path, {"door.aectrl": DOOR})
    return "door.aectrl"


def states(done):
    return [json.loads(line)["state"] for line in done.stdout.splitlines()]


def test_run_prints_a_line_for_each_tick(aetext, door):
    done = aetext("run", door, "--length", "a=b é=0.5", stdin=PUSH + "\r\n" + WAIT + WAIT.strip())
    assert (done.returncode, done.stderr) == (0, "")
    assert [json.loads(line) for line in done.stdout.splitlines()] == [
        {"state": "a=b é", "time": 0, "weight": 0, "entered": ["Shut", "a=b é"], "events": []},
        {"state": "a=b é", "time": 0.25, "weight": 0.5, "entered": [], "events": []},
        {"state": "Shut", "time": 0, "weight": 1, "entered": ["Shut"], "events": []},
    ]


def test_run_says_once_that_it_assumes_a_length(aetext, door):
    done = aetext("run", door, stdin=PUSH + WAIT * 4)
    assert states(done) == ["a=b é"] * 4 + ["Shut"]
    assert done.stderr.count("1 s is assumed") == 1


@pytest.mark.parametrize("blocking", [True, False])
def test_run_answers_each_line_before_it_gets_the_next(tmp_path, door, blocking):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    pipes["preexec_fn"] = lambda: os.set_blocking(0, blocking)
    with subprocess.Popen([AETEXT, "run", door], cwd=tmp_path, text=True, **pipes) as process:
        for entered in [["Shut"], [], []]:
            process.stdin.write(WAIT)
            process.stdin.flush()
            assert json.loads(process.stdout.readline())["entered"] == entered
        process.stdin.close()
        assert process.wait(PATIENCE) == 0


def test_run_tells_of_an_input_that_cannot_be_read(aetext, tmp_path, door):
    done = aetext("run", door, preexec_fn=lambda: os.dup2(os.open(tmp_path, os.O_RDONLY), 0))
    assert done.returncode == 2
    assert "cannot read the input" in done.stderr


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("dt=1", "expected a JSON object"),
        ("[1]", "expected a JSON object"),
        ("{}", "`dt` is missing"),
        ('{"dt":"1"}', "`dt` must be a number"),
        ('{"dt":-1}', "`dt` must be 0 or more"),
        ('{"dt":1e300}', "32-bit"),
        ('{"dt":1,"sets":{}}', '"sets"'),
        ('{"dt":1,"play":"Shot"}', 'Did you mean "Shut"?'),
        ('{"dt":1,"play":"Shut","duration":-1}', "`duration` must be 0 or more"),
        ('{"dt":1,"duration":1}', "`play` is missing"),
        ('{"dt":1,"set":[]}', "`set` must be an object"),
        ('{"dt":1,"set":{"Forse":1}}', 'Did you mean "Force"?'),
        ('{"dt":1,"set":{"Force":true}}', "`Force` must be a number"),
        ('{"dt":1,"set":{"Locks":0.5}}', "`Locks` must be a whole number"),
        ('{"dt":1,"set":{"Push":"yes"}}', "`Push` must be true or false"),
    ],
)
def test_run_names_a_bad_line(aetext, door, line, complaint):
    done = aetext("run", door, stdin=WAIT + line + "\n" + WAIT)
    assert (done.returncode, states(done)) == (2, ["Shut"])
    assert "input line 2: " in done.stderr
    assert complaint in done.stderr


@pytest.mark.parametrize("length", ["Shut", "Shut=", "Shut=0", "Shut=-1", "Shut=x", "Open=1"])
def test_run_names_a_bad_length(aetext, door, length):
    done = aetext("run", door, "--length", length)
    assert done.returncode == 2
    assert f"--length {length}: " in done.stderr


def test_sample_prints_each_kind_of_value(aetext, tmp_path):
    clip = """anim length=2 loop=pingPong {
      track "Arm" prop="A.x" kind=float32 { key t=0 v=0 {} key t=2 v=1 {} }
      track prop="A.c" kind=color { key t=0 v=#ff000000 {} }
      track prop="A.n" kind=int64 { key t=0 v=9007199254740993 {} }
      frames fps=1 { sprites=[asset("C11B0000000000000000000000000001")] flipX=[true] }
    }"""
    write_files(tmp_path, {"a.aeanim": clip})
    tracks = json.loads(aetext("sample", "a.aeanim", "--at", ".5, 3").stdout)
    assert tracks[0] == {"target": "Arm", "prop": "A.x", "kind": "float32", "values": [0.25, 0.5]}
    firsts = [track["values"][0] for track in tracks[1:]]
    assert firsts == [[1, 0, 0, 0], 9007199254740993, "c11b0000000000000000000000000001", True]


def test_a_looping_clip_is_at_its_start_after_its_length(aetext, tmp_path):
    keys = "key t=0 v=1 {} key t=0.3 v=2 {}"
    write_files(
        tmp_path, {"a.aeanim": f'anim length=0.3 loop=loop {{ track prop="A.x" kind=float32 {{ {keys} }} }}'}
    )
    assert json.loads(aetext("sample", "a.aeanim", "--at", "0.3").stdout)[0]["values"] == [1]


@pytest.mark.parametrize("times", ["", "1,", "1;2", "soon", "nan"])
def test_sample_refuses_what_is_no_time(aetext, times):
    done = aetext("sample", ANIM / "clips/jump.aeanim", "--at", times)
    assert (done.returncode, done.stdout) == (2, "")
    assert "--at" in done.stderr


def test_graph_prints_either_format(aetext, door):
    assert aetext("graph", door).stdout.startswith("digraph")
    mermaid = aetext("graph", door, "--format", "mermaid").stdout
    assert mermaid.startswith("flowchart")
    assert "Push<br>Force" in mermaid


def test_a_focus_labels_and_numbers_one_state_and_fades_the_rest(aetext):
    ronin = ROOT / "tests/games/ronin/assets/anim/ronin.aectrl"
    dot = aetext("graph", ronin, "--focus", "Sword2").stdout.splitlines()
    labels = [line.split('"')[1].split("\\n")[0] for line in dot if "->" in line and "label" in line]
    ways_out = ["#1 Dead", "#2 Hurt", "#3 Hurt", "#4 Light", "#5 Heavy", "#6 Dash", "#7 at end"]
    assert sorted(labels) == [*ways_out, "Light"]
    assert [line for line in dot if '"Sprint"' in line and "gray" in line]
    assert [line for line in dot if '"Sword1"' in line and "gray" not in line]
    (swap,) = [line.split()[0] for line in dot if '[label="Swap"' in line]
    assert sum(f"-> {swap} " in line for line in dot) == 1
    assert aetext("graph", ronin).stdout.count(f"-> {swap} ") == 4

    mermaid = aetext("graph", ronin, "--focus", "Sword2", "--format", "mermaid").stdout
    assert mermaid.count("-->|") == len(labels)
    assert len(mermaid.split("linkStyle ")[1].split(",")) == mermaid.count(" --> ")

    done = aetext("graph", ronin, "--focus", "Sprnt")
    assert (done.returncode, done.stdout) == (2, "")
    assert 'Did you mean "Sprint"?' in done.stderr


@pytest.mark.parametrize(
    "call", [("graph", "bad.aectrl"), ("run", "bad.aectrl"), ("sample", "bad.aeanim", "--at", "0")]
)
def test_a_file_that_cannot_be_used_is_named(aetext, tmp_path, call):
    missing = aetext(*call)
    assert missing.returncode == 2
    assert f"cannot read {call[1]}" in missing.stderr
    write_files(tmp_path, {"bad.aectrl": DOOR.replace('to="Shut"', 'to="Shot"'), "bad.aeanim": "anim {}"})
    broken = aetext(*call)
    assert (broken.returncode, broken.stdout) == (1, "")
    assert re.search(rf"{call[1]}:\d+:\d+: error", broken.stderr)


def test_a_file_of_the_wrong_kind_or_encoding_is_refused(aetext, tmp_path, door):
    assert "is not a clip" in aetext("sample", door, "--at", "0").stderr
    assert "is not a controller" in aetext("run", ANIM / "clips/run.aeanim").stderr
    (tmp_path / door).write_bytes(DOOR.encode("utf-8-sig"))
    assert "byte order mark" in aetext("run", door).stderr


def test_new_writes_a_meta_only_inside_a_project(aetext, findings, tmp_path):
    assert aetext("new", "loose").stdout == "Wrote loose.aectrl\n"
    write_files(tmp_path, {"game/project.aego": "project version=1 {}\n"})
    for name in ("a", "b"):
        assert aetext("new", f"game/assets/héros/{name}.aectrl").returncode == 0
    assert len({meta.read_text() for meta in tmp_path.rglob("*.meta")}) == 2
    found = findings(".")
    assert [finding["code"] for finding in found] == ["unused-asset"] * 2


@pytest.mark.parametrize("existing", ["hero.aectrl", "hero.aectrl.meta"])
def test_new_never_overwrites(aetext, tmp_path, existing):
    write_files(tmp_path, {"project.aego": "project version=1 {}\n", existing: "mine"})
    done = aetext("new", "hero.aectrl")
    assert done.returncode == 2
    assert f"{existing} already exists" in done.stderr
    assert {path.name: path.read_text() for path in tmp_path.glob("hero*")} == {existing: "mine"}


def test_new_leaves_nothing_half_made(aetext, tmp_path):
    write_files(tmp_path, {"project.aego": "project version=1 {}\n"})
    (tmp_path / "assets").mkdir()
    (tmp_path / "assets/hero.aectrl.meta").symlink_to("nowhere")
    assert aetext("new", "assets/hero.aectrl").returncode == 2
    assert [path.name for path in (tmp_path / "assets").iterdir()] == ["hero.aectrl.meta"]


@pytest.mark.parametrize("call", [("hero.txt",), (".",), ("hero", "--starter", "racer")])
def test_new_refuses_a_wrong_call(aetext, tmp_path, call):
    assert aetext("new", *call).returncode == 2
    assert not list(tmp_path.iterdir())
