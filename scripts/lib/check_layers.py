"""Holds every #include against the layers, each of which may use only those before it."""

from __future__ import annotations

import re
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
# The hosts stand side by side at the top.
HOSTS = ["native", "wasm"]
LAYERS = ["parser", "base", "schema", "language", "project", "features", "lsp", "cli", *HOSTS]

# The layers that may use each kind of header. Any layer may use the rest of the standard library.
LIBRARIES = [
    ("JSON", r"nlohmann/.*", {"base"}),
    ("formatting and UTF-8", r"fmt/.*|utf8\.h", set(LAYERS) - {"parser"}),
    ("ZIP, hashes and images", r"minizip/.*|zlib\.h|mbedtls/.*|stb_\w+\.h", {"project"}),
    ("the event loop and the log", r"uv\.h|spdlog/.*", {"native"}),
    ("the command line", r"CLI/.*", {"cli"}),
    ("files and the standard streams", r"filesystem|fstream|iostream|print|cstdio", {"native"}),
    ("threads", r"thread|future|stop_token|execution", {"native"}),
    ("locks", r"(shared_)?mutex|condition_variable|atomic|semaphore|latch|barrier", {"native"}),
    ("the operating system", r".*\.h|csignal", {"native"}),
]
INCLUDE = re.compile(r'\s*#\s*include\s*([<"])([^>"]+)')


def layer_of(header: str) -> str | None:
    """The layer that one of our own headers belongs to."""
    folder = header.removeprefix("aetext/").split("/")[0]
    return folder if folder in LAYERS and "/" in header else None


def fault(layer: str, bracket: str, header: str) -> str | None:
    """Why the layer may not include the header."""
    if ".." in header.split("/"):
        return "name a header from the top of its layer, not by a relative path"
    if owner := layer_of(header):
        if owner in HOSTS and owner != layer:
            return f"{layer} must not know the host {owner}"
        return f"{layer} may not reach up to {owner}" if LAYERS.index(owner) > LAYERS.index(layer) else None
    for purpose, pattern, users in LIBRARIES:
        if re.fullmatch(pattern, header):
            return None if layer in users else f"{layer} must not know {purpose}"
    if bracket == "<" and not re.fullmatch(r"[a-z_]+", header):
        return f"this library is not in the table of {Path(__file__).name}"
    return None


def faults(layer: str) -> Iterator[str]:
    folder = ROOT / "parser" if layer == "parser" else ROOT / "server" / layer
    for file in sorted(folder.rglob("*.[ch]pp")):
        for number, line in enumerate(file.read_text(encoding="utf-8").splitlines(), 1):
            include = INCLUDE.match(line)
            if include and (reason := fault(layer, include[1], include[2])):
                yield f"{file.relative_to(ROOT)}:{number}: {include[2]}: {reason}"


if __name__ == "__main__":
    sys.exit("\n".join(found for layer in LAYERS for found in faults(layer)) or None)
