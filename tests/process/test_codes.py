"""Every code in the table of diagnostics is raised by some file."""

import re
from pathlib import Path

from documents import write_files

PAGE = (Path(__file__).resolve().parents[2] / "docs/diagnostics.md").read_text(encoding="utf-8")
EXAMPLES = dict(re.findall(r"^## (\S+)\n.*?^```\n(.*?)^```", PAGE, re.M | re.S))


def asset(number):
    return f'asset("{number:032x}")'


def with_meta(name, number, text):
    return {name: text, f"{name}.meta": f'meta version=1 {{ id="{number:032x}" }}\n'}


def controller(members):
    return f'controller {{ state "Idle" {{}} {members} }}\n'


GAME = {
    "project.aego": "project version=1 {}\n",
    "aetext.json": '{ "silense": [] }',
    **with_meta(
        "assets/hero.aectrl",
        1,
        controller(
            f'state "A" clip={asset(2)} {{}} state "B" clip={asset(99)} {{}} state "C" clip={asset(1)} {{}}'
        ),
    ),
    **with_meta(
        "assets/wave.aeanim",
        2,
        f"""anim length=1 {{
          frames "Wepon" {{ sprites=[{asset(98)}] }}
          track "" prop="transform.position" kind=vec2 {{ key t=0 v=[0, 0] {{}} }}
          track "" prop="transform.position" kind=vec2 root=true {{ key t=0 v=[0, 0] {{}} }}
          event t=0 name="Land" {{}}
        }}\n""",
    ),
    **with_meta(
        "scenes/main.aescene",
        3,
        f"""scene {{ node "{4:032x}" name="Hero" {{
          component "animation.Animator" {{ controller={asset(1)} }}
          component "physics.Body2D" {{ type=dynamic }}
          component "engine.Script" {{ script "game.Hero" {{}} }}
          node "{77:032x}" name="Echo" {{
            component "animation.AnimationPlayer" {{ clip={asset(2)} timeDomain=unscaled }}
          }}
        }} }}\n""",
    ),
    **with_meta("assets/one.aeanim", 5, "anim length=1 {}\n"),
    **with_meta("assets/copy.aeanim", 5, "anim length=1 {}\n"),
    **with_meta(
        "assets/door.aectrl",
        6,
        controller(
            f"""param "Open" kind=trigger {{}} state "Swing" clip={asset(5)} {{}}
            transition "Swing" to="Idle" exitTime=24 {{ cond "Open" {{}} }}"""
        ),
    ),
    **with_meta(
        "prefabs/door.aeprefab",
        7,
        f'prefab {{ node "{8:032x}" {{ component "animation.Animator" {{ controller={asset(6)} }} }} }}\n',
    ),
    "assets/gone.aeanim.meta": f'meta version=1 {{ id="{9:032x}" }}\n',
    "assets/fox.aeart": "version https://git-lfs.github.com/spec/v1\n",
    "assets/new.aeanim": "anim length=1 {}\n",
    "scripts/hero.aes": """package game
        script Hero {
          func Update(dt float) { node.Get<Animator>().SetFloat("Sped", 1) }
        }\n""",
}

PLAYED = {
    "project.aego": "project version=1 {}\n",
    **with_meta(
        "assets/hero.aectrl",
        1,
        controller(
            f"""state "Spin" clip={asset(2)} {{}} param "Go" kind=trigger {{}}
            transition "Idle" to="Spin" duration=1 {{ cond "Go" {{}} }}
            transition "Spin" to="Idle" exitTime=0.5 {{}}"""
        ),
    ),
    **with_meta(
        "assets/spin.aeanim",
        2,
        """anim length=4 {
          track prop="transform.rotation" kind=float32 { key t=0 v=0 {} key t=2 v=1 {} key t=4 v=0 {} }
          event t=0 name="Hit" {}
        }\n""",
    ),
}

ABRIDGED = {
    "deep.aedata": "data { a=" + "[" * 300,
    "params.aectrl": controller(" ".join(f'param "P{index}" kind=bool {{}}' for index in range(33))),
    "moves.aectrl": controller(
        'param "P" kind=int {} '
        + " ".join(f'state "S{state}" {{}}' for state in range(5))
        + " ".join(
            f'transition "S{state}" to="Idle" {{ cond "P" op=eq value={move} {{}} }}'
            for state in range(5)
            for move in range(4 if state else 3)
        )
    ),
    "flood.aectrl": controller(" ".join(f'state "S{index}" loop=never {{}}' for index in range(1001))),
}

SCENES_AND_ASSETS = {
    "project.aego": "project version=1 {}\n",
    "scripts/fox.aes": "package game\nscript Fox {}\n",
    **with_meta("prefabs/ring.aeprefab", 1, f"prefab {{ node prefab={asset(1)} {{}} }}\n"),
    **with_meta("prefabs/fox.aeprefab", 2, "prefab { node {} }\n"),
    "scenes/main.aescene": f"""scene {{
      node prefab={asset(2)} {{ remove "{9:032x}" {{}} }}
      node {{ component "engine.Script" {{ script "game.Fox" {{ Speed=1 }} script "game.Cub" {{}} }} }}
    }}\n""",
    **with_meta("assets/glow.aeshader", 3, "#pragma material\nuniform float Glow;\n#pragma end\n"),
    "assets/a.aemat": f"material version=1 shader={asset(3)} {{ variants=[A] params {{ Glow=on B=1 }} }}\n",
    **with_meta("assets/ring.aedata", 4, f'data type="audio.AudioEvent" base={asset(4)} {{}}\n'),
}

SUFFIXES = {
    "anim": "aeanim",
    "controller": "aectrl",
    "scene": "aescene",
    "data": "aedata",
    "meta": "png.meta",
    "tests": "aetest",
}


def file_for(code, text):
    root = text.split()[0]
    return f"{code}/project.aego" if root == "project" else f"{code}.{SUFFIXES[root]}"


def test_each_documented_code_is_raised(findings, tmp_path):
    whole_files = {
        file_for(code, text): text
        for code, text in EXAMPLES.items()
        if text.split()[0] in (*SUFFIXES, "project") and "…" not in text
    }
    write_files(tmp_path / "loose", whole_files | ABRIDGED)
    write_files(tmp_path / "game", GAME)
    write_files(tmp_path / "second", SCENES_AND_ASSETS)
    write_files(tmp_path / "played", PLAYED)
    found = findings(".")
    assert {finding["code"] for finding in found} == set(EXAMPLES)
