"""Claims about random controllers."""

from __future__ import annotations

import json
from collections.abc import Iterator
from itertools import pairwise

from trial import Json, Outcome, Trial, cases


def trace_fault(trial: Trial, case: Json, claim: Json, trace: list[Json]) -> str | None:
    """Plays a claim's run with `aetext run`. Its last tick must take the claim's step."""
    lines = "".join(json.dumps(tick) + "\n" for tick in trace)
    output = trial.call("run", str(trial.scratch / "case.aectrl"), stdin=lines)
    ticks = [json.loads(line) for line in output.splitlines()]
    if not ticks or len(ticks) != len(trace):
        return "its trace does not play"

    params = dict(case["defaults"])
    conds_met = []
    for tick in trace:
        params |= dict.fromkeys(case["triggers"], False) | tick.get("set", {})
        conds_met.append(all(params[name] == value for name, value in claim["conds"].items()))
    if not (all(conds_met) if claim["kind"] == "can" else conds_met[-1]):
        return "its trace does not meet the conds"

    source = claim.get("from") if claim["kind"] == "never" else None
    path = [tick["state"] for tick in ticks[-2:-1]] + ticks[-1]["entered"]
    stepped = any(source in (None, left) and entered == claim["to"] for left, entered in pairwise(path))
    return None if stepped else "its trace does not end with such a step"


def proofs(trial: Trial) -> Iterator[Outcome]:
    for case in cases("proofs"):
        trial.write("case.aectrl", case["controller"])
        output = trial.call("test", "--format", "json", trial.write("case.aetest", case["tests"]))
        results = {result["name"]: result for result in json.loads(output)}
        for claim in case["claims"]:
            result = results[claim["name"]]
            fault = (
                None if result["status"] == claim["status"] else f"{result['status']}, not {claim['status']}"
            )
            if not fault and (claim["kind"], claim["status"]) in [("never", "failed"), ("can", "passed")]:
                fault = trace_fault(trial, case, claim, result.get("trace", []))
            yield Outcome(f"{case['name']}: {claim['name']}", fault)
