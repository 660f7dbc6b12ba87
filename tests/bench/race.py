"""Times language servers on the same controller, each in its own format.

Keystrokes make and mend a typo in the middle of the file, in turn. "start" is the time from launch to the
first diagnostics, "diagnostics" from a keystroke until the error shows or goes, and "completion" from a
keystroke to its list. The peers have their schema downloads switched off, so they only parse, while aetext
also runs all its checks. Times are medians in milliseconds, seen from the client.
"""

from __future__ import annotations

import shutil
import statistics
import time
from collections.abc import Callable
from dataclasses import dataclass, replace

from client import Client, Json, span
from controllers import MARK, as_aetext, as_json, as_toml, as_yaml, controller
from run import Run, milliseconds


@dataclass
class Server:
    command: list[str]
    language: str
    extension: str
    render: Callable[[Json], str]
    settings: Json = None
    typo: str = "x"


AETEXT = Server([], "aetext", "aectrl", as_aetext)
TAPLO_SETTINGS = {"evenBetterToml": {"schema": {"enabled": False, "catalogs": []}}}
YAML_SETTINGS = {"yaml": {"schemaStore": {"enable": False}, "validate": True}}
PEERS = {
    "json": Server(["vscode-json-language-server", "--stdio"], "json", "json", as_json),
    "tombi": Server(["tombi", "lsp", "--offline"], "toml", "toml", as_toml),
    "taplo": Server(["taplo", "lsp", "stdio"], "toml", "toml", as_toml, TAPLO_SETTINGS),
    "yaml": Server(["yaml-language-server", "--stdio"], "yaml", "yaml", as_yaml, YAML_SETTINGS, typo="]"),
}
COLUMNS = ["start", "diagnostics", "completion", "MB"]
# For each number of states, how many times better than the best peer each column must be.
GOALS: dict[int, list[float]] = {8: [3, 2.5, 2, 3], 500: [5, 20, 20, 5], 5000: [5, 50, 50, 8]}
# At these numbers of states, how many times as long as the native one a keystroke may take in WebAssembly.
WASM_GOALS = {500: 2.5, 5000: 2.5}


def await_diagnostics(client: Client, broken: bool) -> None:
    def agree(found: list[Json]) -> bool:
        return any(diagnostic.get("severity") == 1 for diagnostic in found) == broken

    if client.server.get("diagnosticProvider"):
        assert agree(client.diagnostics()), "the typo was missed" if broken else "an error in a valid file"
        return
    while client.published is None or not agree(client.published):
        client.receive()


def time_keystrokes(run: Run, server: Server, client: Client, text: str) -> list[float]:
    at = text.index(MARK) + len(MARK) - 1
    digit = span(text, at, 1)
    sync = client.server["textDocumentSync"]
    incremental = (sync["change"] if isinstance(sync, dict) else sync) == 2

    def keystroke(answer: Callable[[bool], object]) -> float:
        broken = client.version % 2 == 1
        key = server.typo if broken else MARK[-1]
        change = {"range": digit, "text": key} if incremental else {"text": text[:at] + key + text[at + 1 :]}
        return milliseconds(lambda: client.change(change)) + milliseconds(lambda: answer(broken))

    return [
        run.median(lambda: keystroke(lambda broken: await_diagnostics(client, broken))),
        run.median(lambda: keystroke(lambda _: client.ask("completion", position=digit["end"]))),
    ]


def measure(run: Run, server: Server, states: int) -> list[float]:
    text = server.render(controller(states))
    path = run.folder / f"hero.{server.extension}"
    path.write_text(text)
    starts: list[float] = []
    launches = 1 if run.quick else 5
    while True:
        began = time.perf_counter()
        with Client(server.command, run.folder, server.settings) as client:
            client.open(path, text, server.language)
            await_diagnostics(client, broken=False)
            starts.append((time.perf_counter() - began) * 1000)
            if len(starts) == launches:
                assert server.language != "aetext" or not client.diagnostics(), "a false alarm"
                path.unlink()
                return [
                    statistics.median(starts),
                    *time_keystrokes(run, server, client, text),
                    client.megabytes(),
                ]


def print_row(name: str, figures: list[float]) -> None:
    print(f"  {name:8}" + "".join(f"{figure:13.2f}" for figure in figures), flush=True)


def race_peers(run: Run, states: int) -> list[list[float]]:
    rows = []
    for name in run.peers:
        try:
            if not shutil.which(PEERS[name].command[0]):
                raise FileNotFoundError("it is not installed")
            rows.append(measure(run, PEERS[name], states))
            print_row(name, rows[-1])
        except (OSError, EOFError) as failure:
            print(f"  {name:8}  left out: {failure}")
    return rows


def race_wasm(run: Run, states: int) -> list[float]:
    if not run.wasm:
        return []
    figures = measure(run, replace(AETEXT, command=[str(run.wasm), "lsp"]), states)
    print_row("wasm", figures)
    return figures


def judge_wasm(run: Run, states: int, wasm: list[float], native: list[float]) -> None:
    for column in ["diagnostics", "completion"] if wasm and states in WASM_GOALS else []:
        times = wasm[COLUMNS.index(column)] / native[COLUMNS.index(column)]
        run.at_most(f"{column} at {states} states, wasm against native", times, WASM_GOALS[states], "×")


def race(run: Run) -> None:
    """start, keystroke and memory, beside the WebAssembly build and the peers"""
    for states in run.states:
        print(f"\n  {states} states\n  {'':8}" + "".join(f"{column:>13}" for column in COLUMNS))
        ours = measure(run, replace(AETEXT, command=[run.aetext, "lsp"]), states)
        print_row("aetext", ours)
        wasm = race_wasm(run, states)
        best = [min(column) for column in zip(*race_peers(run, states), strict=True)]
        judge_wasm(run, states, wasm, ours)
        if not best:
            continue
        run.peer_keystroke[states] = best[COLUMNS.index("diagnostics")]
        for column, goal in enumerate(GOALS.get(states, [])):
            what = f"{COLUMNS[column]} at {states} states, better than the best peer"
            run.at_least(what, best[column] / ours[column], goal, "×")
