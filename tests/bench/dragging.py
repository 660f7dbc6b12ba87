"""How long the graph takes for each step of a drag."""

from __future__ import annotations

import json
import os
import subprocess
from pathlib import Path

from controllers import as_aetext, controller
from keystrokes import FRAME_MILLISECONDS
from run import Run

STATES = 200


def dragging(run: Run) -> None:
    """a state dragged among 200, in the graph's page in Chromium without a GPU"""
    with run.serve(as_aetext(controller(STATES))) as client:
        graph = client.result(client.request("aetext/graph", {"textDocument": {"uri": client.uri}}))
    steps = 20 if run.quick else 120
    command = [os.environ.get("PLAYWRIGHT_NODE", "node"), str(Path(__file__).with_suffix(".mjs")), str(steps)]
    answer = subprocess.run(command, input=json.dumps(graph), stdout=subprocess.PIPE, text=True, check=True)
    for pane, threads in json.loads(answer.stdout).items():
        print(f"  {pane}: " + ", ".join(f"{name} {time:.1f} ms" for name, time in threads.items()))
        run.at_most(f"CPU time of a step in {pane}", sum(threads.values()), FRAME_MILLISECONDS, " ms")
