"""Runs the Google Benchmark program on the largest controller."""

from __future__ import annotations

import json
import subprocess

from controllers import as_aetext, as_json, controller
from run import Run


def parse(run: Run) -> None:
    """a cold parse beside nlohmann-json, and each feature without the protocol"""
    machine = controller(max(run.states))
    files = {run.folder / "hero.aectrl": as_aetext(machine), run.folder / "hero.json": as_json(machine)}
    for path, text in files.items():
        path.write_text(text)
    program = run.build / "tests" / "bench" / "benchmarks"
    options = ["--benchmark_format=json", f"--benchmark_min_time={0.1 if run.quick else 1}"]
    report = subprocess.run([program, *options, *files], check=True, stdout=subprocess.PIPE)
    for path in files:
        path.unlink()

    times = {entry["name"]: entry["cpu_time"] for entry in json.loads(report.stdout)["benchmarks"]}
    for name, figure in times.items():
        print(f"  {name:56}{figure:9.2f} ms")
    run.at_least("a cold parse, faster than nlohmann-json", times["nlohmann_json"] / times["parse"], 5, "×")
