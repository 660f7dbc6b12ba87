"""Compiles each source file by itself, short of making code. Takes a build folder with unity off.

Most of that work would be parsing the same few headers. So they are precompiled, and a file gets one
only if it includes it anyway, which hides no missing #include.
"""

from __future__ import annotations

import json
import os
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

from check_layers import INCLUDE, ROOT

# The costliest first, as a file can use only one.
COMMON_HEADERS = [
    "features/entities/entity.hpp",
    "project/project.hpp",
    "project/index/facts.hpp",
    "project/workspace.hpp",
    "language/document.hpp",
    "language/controllers/controller.hpp",
]


@cache
def headers_of(file: Path) -> frozenset[str]:
    """The server's headers that the file includes, directly or not."""
    headers: set[str] = set()
    for line in file.read_text(encoding="utf-8").splitlines():
        include = INCLUDE.match(line)
        if include and (header := ROOT / "server" / include[2]).is_file():
            headers |= {include[2], *headers_of(header)}
    return frozenset(headers)


def compilers_in(build: Path) -> dict[Path, list[str]]:
    """The compiler and its options for each of our files."""
    compilers = {}
    for entry in json.loads((build / "compile_commands.json").read_text(encoding="utf-8")):
        file, words = Path(entry["file"]).resolve(), shlex.split(entry["command"])
        if file.is_relative_to(ROOT / "parser") or file.is_relative_to(ROOT / "server"):
            compilers[file] = words[: words.index("-o")]
    return compilers


def check_files(header: str | None, compilers: dict[Path, list[str]], build: Path) -> bool:
    """Whether they all compile. Each of them includes `header`."""
    precompiled = None
    if header:
        source = build / Path(header).name
        source.write_text(f'#include "{header}"\n', encoding="utf-8")
        precompiled = f"{source}.pch"
        # The lowest layer's options are among those of every other.
        compiler = min(compilers.values(), key=len)
        if subprocess.call([*compiler, "-fpch-instantiate-templates", str(source), "-o", precompiled]) != 0:
            return False

    def check(file: Path) -> bool:
        # It is made on top of the libraries' precompiled headers, and takes their place.
        words = [precompiled if precompiled and word.endswith(".pch") else word for word in compilers[file]]
        return subprocess.call([*words, "-fsyntax-only", str(file)]) == 0

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(check, compilers))
    return all(results)


def main(build: Path) -> int:
    groups: dict[str | None, dict[Path, list[str]]] = {}
    for file, compiler in compilers_in(build).items():
        header = next((header for header in COMMON_HEADERS if header in headers_of(file)), None)
        groups.setdefault(header, {})[file] = compiler
    results = [check_files(header, compilers, build) for header, compilers in groups.items()]
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
