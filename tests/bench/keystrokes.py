"""The keystrokes that cost aetext the most, on the largest controller."""

from __future__ import annotations

import time
from collections.abc import Callable

from client import Client, Json, span
from controllers import MARK, as_aetext, controller
from run import Run, milliseconds

FRAME_MILLISECONDS = 16
HEAD_START_SECONDS = 0.005
# What VS Code asks for after each edit, besides diagnostics and the hints in view.
WHOLE_FILE_FEATURES = [
    "documentSymbol",
    "semanticTokens/full",
    "foldingRange",
    "codeLens",
    "documentLink",
    "documentColor",
]


def time_edit(run: Run, text: str, at: int, old: str, new: str, answer: Callable[[Client], Json]) -> float:
    """The slower of making an edit and taking it back, each until it is answered."""
    assert text.startswith(old, at)
    edit = {"range": span(text, at, len(old)), "text": new}
    undo = {"range": span(text[:at] + new, at, len(new)), "text": old}
    with run.serve(text) as client:

        def keystroke(change: Json) -> float:
            return milliseconds(lambda: client.change(change)) + milliseconds(lambda: answer(client))

        client.diagnostics()
        return run.median(lambda: max(keystroke(edit), keystroke(undo)))


def worst(run: Run) -> None:
    """an opened quote, a deleted brace, a changed name, and completion of a name"""
    states = max(run.states)
    text = as_aetext(controller(states))
    goal = max(FRAME_MILLISECONDS, run.peer_keystroke.get(states, 0) / 10)
    middle = text.index(MARK)
    edits = {
        "an opened quote": (middle, "", '"'),
        "a deleted opening brace": (text.index("{", middle), "{", ""),
        "a deleted closing brace": (text.index("\n  }", middle) + len("\n  "), "}", ""),
        "a deleted last brace": (text.rindex("}"), "}", ""),
        "a letter in a state's name": (text.index(f'State{states // 2}"'), "", "x"),
    }
    for what, (at, old, new) in edits.items():
        run.at_most(what, time_edit(run, text, at, old, new, Client.diagnostics), goal, " ms")

    name = text.index('to="State', middle) + len('to="Stat')
    cursor = span(text, name)["start"]

    def complete(client: Client) -> None:
        assert client.ask("completion", position=cursor)["items"], "no state was offered"

    run.at_most("completion of a state's name", time_edit(run, text, name, "e", "", complete), goal, " ms")


def time_busy_keystroke(run: Run, has_grammar: bool) -> float:
    text = as_aetext(controller(max(run.states)))
    at = text.index(MARK) + len(MARK) - 1
    digit = span(text, at, 1)
    in_view = span(text, at, min(4000, len(text) - at))
    with run.serve(text, options={"hasGrammar": has_grammar}) as client:

        def keystroke() -> float:
            waiting: set[int] = set()

            def until_completion() -> None:
                client.change({"range": digit, "text": str(client.version % 10)})
                waiting.update(client.post(feature) for feature in ["diagnostic", *WHOLE_FILE_FEATURES])
                waiting.add(client.post("inlayHint", range=in_view))
                waiting.add(client.post("codeAction", range=digit, context={"diagnostics": []}))
                # The server puts a waiting completion first, so let it get started on the rest.
                time.sleep(HEAD_START_SECONDS)
                completion = client.post("completion", position=digit["end"])
                waiting.add(completion)
                while completion in waiting:
                    client.arrival(waiting)

            elapsed = milliseconds(until_completion)
            while waiting:
                client.arrival(waiting)
            return elapsed

        client.diagnostics()
        return run.median(keystroke)


def vscode(run: Run) -> None:
    """a completion sent just after all that VS Code asks for on each edit"""
    run.at_most("as our extension asks", time_busy_keystroke(run, has_grammar=True), 100, " ms")
    run.at_most(
        "with semantic tokens for every word", time_busy_keystroke(run, has_grammar=False), 100, " ms"
    )


def memory(run: Run) -> None:
    """the server's memory over 100,000 edits"""
    edits = 5_000 if run.quick else 100_000
    text = as_aetext(controller(500))
    name = span(text, text.index("State250"), len("State250"))
    with run.serve(text) as client:

        def megabytes_after(numbers: range) -> float:
            for number in numbers:
                # Each name is new, so that nothing that keeps old ones can hide.
                client.change({"range": name, "text": f"S{number:07}"})
                client.diagnostics()
            return client.megabytes("VmRSS")

        early = megabytes_after(range(edits // 10))
        late = megabytes_after(range(edits // 10, edits))
    print(f"  {early:.1f} MB after {edits // 10:,} edits, {late:.1f} MB after {edits:,}")
    run.at_most("growth of memory", late - early, 1, " MB")
