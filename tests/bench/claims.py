"""How fast claims are decided, and whether Spin agrees."""

from __future__ import annotations

import json
import random
import resource
import shutil
import subprocess
from pathlib import Path

from client import Json
from controllers import as_aetext, controller
from in_project import RONIN
from promela import Model, read_controller
from run import Run, milliseconds

CLAIMS = 100
GOAL_RONIN_MILLISECONDS = 100
GOAL_LARGE_SECONDS = 2
GOAL_TIMES_SPIN = 10

DEAD = 'cond "Dead" {}'
IN_THE_AIR = 'cond "Grounded" op=eq value=false {}'
# It holds, so both must search every run.
RACED = {"to": "Sword1", "conds": DEAD}
SECOND_OPINIONS: dict[str, Json] = {
    "no walk in the air": {"from": "Idle", "to": "Walk", "conds": IN_THE_AIR},
    "no sword combo with the spear": {"to": "Sword3", "conds": 'cond "Weapon" op=eq value=1 {}'},
}


def claim_text(kind: str, name: str, claim: Json) -> str:
    source = f' from="{claim["from"]}"' if "from" in claim else ""
    return f'  {kind} "{name}"{source} to="{claim["to"]}" {{ {claim["conds"]} }}\n'


def random_claims(path: Path, conds: list[str]) -> str:
    """Half are a `never` about a transition that exists, and half a `can` between any two states."""
    machine, chance = read_controller(path), random.Random(1)
    text = ""
    for number in range(CLAIMS // 2):
        move = chance.choice(machine["transitions"])
        ends = {"to": move["to"]} if move["from"] == "any" else move
        text += claim_text("never", f"never {number}", ends | {"conds": chance.choice(conds)})
        source, target = chance.sample(list(machine["states"]), 2)
        text += claim_text(
            "can", f"can {number}", {"from": source, "to": target, "conds": chance.choice(conds)}
        )
    return text


def write_claims(run: Run, path: Path, claims: str) -> list[str]:
    """Gives the command that decides them."""
    tests = path.with_suffix(".aetest")
    tests.write_text(f'tests version=1 controller="{path.name}" {{\n{claims}}}\n')
    return [run.aetext, "test", "--format", "json", str(tests)]


def output_of(command: list[str]) -> str:
    return subprocess.run(command, capture_output=True, text=True).stdout


def our_verdicts(command: list[str]) -> list[str]:
    results = json.loads(output_of(command))
    for result in results:
        assert result["status"] == "passed" or result["message"].startswith(("A run", "No run")), result
    return [result["status"] for result in results]


def build_verifier(run: Run, path: Path, claim: Json, optimise: str) -> list[str]:
    """Gives its command. The hash table is small, as clearing it would count."""
    folder = run.folder / "spin"
    folder.mkdir(exist_ok=True)
    (folder / "model.pml").write_text("\n".join(Model(read_controller(path), claim).lines()))
    subprocess.run(["spin", "-a", "model.pml"], cwd=folder, check=True, stdout=subprocess.DEVNULL)
    subprocess.run(
        ["cc", optimise, "-w", "-DSAFETY", "-DNOFAIR", "-o", "pan", "pan.c"], cwd=folder, check=True
    )
    return [str(folder / "pan"), "-n", "-w16", "-m100000"]


def spin_verdict(command: list[str]) -> str:
    # It writes the trail of a failure into its current folder.
    output = subprocess.run(command, cwd=Path(command[0]).parent, capture_output=True, text=True).stdout
    if "assertion violated" in output:
        return "failed"
    assert "errors: 0" in output and "too small" not in output and "not completed" not in output, output
    return "passed"


def wall_time(run: Run, command: list[str]) -> float:
    return run.median(lambda: milliseconds(lambda: output_of(command)))


def processor_time(run: Run, command: list[str]) -> float:
    """Of all its threads together."""

    def sample() -> float:
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        output_of(command)
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
        return (after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime) * 1000

    return run.median(sample)


def time_random_claims(run: Run, path: Path, conds: list[str]) -> float:
    command = write_claims(run, path, random_claims(path, conds))
    verdicts = our_verdicts(command)
    assert len(verdicts) == CLAIMS and set(verdicts) == {"passed", "failed"}
    return wall_time(run, command)


def race_spin(run: Run, path: Path) -> None:
    """Spin's time leaves out reading the model. Ours shares reading the game among copies of the claim."""
    verifier = build_verifier(run, path, RACED, "-O2")
    assert spin_verdict(verifier) == "passed"
    theirs = processor_time(run, verifier)
    whole = processor_time(run, write_claims(run, path, claim_text("never", "raced", RACED)))
    copies = write_claims(run, path, "".join(claim_text("never", str(copy), RACED) for copy in range(CLAIMS)))
    assert our_verdicts(copies) == ["passed"] * CLAIMS
    ours = processor_time(run, copies) / CLAIMS
    print(f"  one proof: {ours:.2f} ms, or {whole:.1f} ms as a whole command; Spin: {theirs:.1f} ms")
    run.at_least("a proof, times as fast as Spin's verifier", theirs / ours, GOAL_TIMES_SPIN, "×")


def ask_spin(run: Run, path: Path) -> None:
    for name, claim in SECOND_OPINIONS.items():
        (ours,) = our_verdicts(write_claims(run, path, claim_text("never", name, claim)))
        theirs = spin_verdict(build_verifier(run, path, claim, "-O0"))
        assert ours == theirs, f"{name}: {ours}, but {theirs} in Spin"
        print(f"  {name}: {ours}, and Spin agrees")


def claims(run: Run) -> None:
    """a hundred claims on the ronin and on 500 states, and single claims beside Spin"""
    ronin = Path(shutil.copytree(RONIN, run.folder / "claims-ronin")) / "assets/anim/ronin.aectrl"
    conds = ["", DEAD, 'cond "Grounded" {}', IN_THE_AIR, 'cond "Speed" op=gt value=5 {}']
    elapsed = time_random_claims(run, ronin, conds)
    run.at_most(f"{CLAIMS} claims on the ronin", elapsed, GOAL_RONIN_MILLISECONDS, " ms")

    large = run.folder / "claims-large/large.aectrl"
    large.parent.mkdir()
    large.write_text(as_aetext(controller(500)))
    conds = ["", 'cond "Speed" op=gt value=2 {}', 'cond "Speed" op=eq value=0 {}']
    elapsed = time_random_claims(run, large, conds)
    run.at_most(f"{CLAIMS} claims on 500 states", elapsed / 1000, GOAL_LARGE_SECONDS, " s")

    race_spin(run, ronin)
    if not run.quick:
        ask_spin(run, ronin)
