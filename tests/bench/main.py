"""Measures aetext and holds the figures against its goals. Exits with 1 if one is missed."""

from __future__ import annotations

import argparse
import sys
import tempfile
from pathlib import Path

from claims import claims
from crowds import crowds
from dragging import dragging
from games import games
from in_project import ingame, ronin
from keystrokes import memory, vscode, worst
from merging import merge
from parsing import parse
from pictures import pictures
from projects import project
from race import PEERS, race
from run import Run
from scaling import scaling

PARTS = {
    part.__name__: part
    for part in [
        race,
        worst,
        vscode,
        ronin,
        ingame,
        parse,
        project,
        memory,
        scaling,
        crowds,
        games,
        claims,
        pictures,
        merge,
        dragging,
    ]
}


def sizes(text: str) -> list[int]:
    return [int(size) for size in text.split(",")]


def read_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="scripts/bench",
        description=__doc__,
        epilog="parts:\n" + "".join(f"  {name:9}{part.__doc__}\n" for name, part in PARTS.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("parts", nargs="*", metavar="PART", help="what to measure (default: all)")
    parser.add_argument(
        "--quick", action="store_true", help="fewer samples and smaller inputs, for a rough look"
    )
    parser.add_argument("--states", type=sizes, default="8,500,5000", help="sizes (default: %(default)s)")
    parser.add_argument("--peers", default=",".join(PEERS), help="whom to race (default: %(default)s)")
    parser.add_argument("--build", type=Path, default="build/bench", help="the build to measure")
    parser.add_argument("--wasm", type=Path, help="the command of the npm package, to race as well")
    parser.add_argument("--dry-run", action="store_true", help=argparse.SUPPRESS)
    options = parser.parse_args()
    options.peers = [peer for peer in options.peers.split(",") if peer]
    for names, known in [(options.parts, list(PARTS)), (options.peers, list(PEERS))]:
        for name in set(names).difference(known):
            parser.error(f"'{name}' is not one of {', '.join(known)}")
    if min(options.states) < 4:
        parser.error("a controller needs at least 4 states")
    return options


def main() -> int:
    options = read_options()
    if options.dry_run:
        return 0
    with tempfile.TemporaryDirectory() as folder:
        run = Run(
            options.build.resolve(), Path(folder), options.states, options.peers, options.quick, options.wasm
        )
        for name in options.parts or PARTS:
            print(f"\n{name}: {PARTS[name].__doc__}", flush=True)
            PARTS[name](run)
    print("\nMissed:" if run.missed else "\nEvery goal that was measured is met.", *run.missed, sep="\n  ")
    return 1 if run.missed else 0


if __name__ == "__main__":
    sys.exit(main())
