"""Holds an aetext program against the aego engine's answers. README.md describes the suites."""

from __future__ import annotations

import argparse
import sys
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

# The LSP client is that of the process tests.
sys.path.append(str(Path(__file__).resolve().parents[1] / "process"))

import merge_suite
import proof_suite
import recorded_suites
import rule_suites
import whole_file_suites
from trial import Outcome, Trial

SUITES: dict[str, Callable[[Trial], Iterator[Outcome]]] = {
    "verdicts": recorded_suites.verdicts,
    "dead": recorded_suites.dead,
    "format": recorded_suites.formats,
    "run": recorded_suites.run,
    "sample": recorded_suites.sample,
    "recovery": whole_file_suites.recovery,
    "sync": whole_file_suites.sync,
    "corpus": whole_file_suites.corpus,
    "fixes": rule_suites.fixes,
    "scenes": partial(rule_suites.edited_games, suite="scenes"),
    "bindings": partial(rule_suites.edited_games, suite="bindings"),
    "scenarios": rule_suites.scenarios,
    "proofs": proof_suite.proofs,
    "logic": partial(rule_suites.edited_games, suite="logic"),
    "merge": merge_suite.merge,
}
# The share of its cases that a suite must pass, where that is not all.
PASS_MARKS = {"recovery": 0.99}


def passes(suite: str, options: argparse.Namespace) -> bool:
    """Runs one suite, and prints its first failures and its score."""
    with tempfile.TemporaryDirectory() as scratch:
        outcomes = list(SUITES[suite](Trial(options.program, Path(scratch).resolve(), options.corpus)))
    failures = [outcome for outcome in outcomes if outcome.fault]
    for failure in failures[: options.show]:
        print(f"{suite}: {failure.name}: {failure.fault}")
    passed = len(outcomes) - len(failures)
    enough = bool(outcomes) and passed >= PASS_MARKS.get(suite, 1) * len(outcomes)
    print(f"{suite} {passed}/{len(outcomes)}{'' if enough else ' FAILED'}", flush=True)
    return enough


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="the aetext to run")
    parser.add_argument("suites", nargs="+", choices=SUITES, metavar="SUITE", help=", ".join(SUITES))
    parser.add_argument("--corpus", type=lambda path: Path(path).resolve(), help="the engine's own files")
    parser.add_argument("--show", type=int, default=10, help="how many failures to print for each suite")
    options = parser.parse_args()
    if "corpus" in options.suites and not options.corpus:
        parser.error("the suite `corpus` needs --corpus")
    if options.corpus and not options.corpus.is_dir():
        parser.error(f"{options.corpus} is no folder")
    results = [passes(suite, options) for suite in options.suites]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
