"""One generated controller, in aetext and in the formats of the peers."""

from __future__ import annotations

import json

from client import Json

# Stands once, in the middle of the file, for keystrokes to aim at.
MARK = "0.125"
GUARDS: list[Json] = [
    [{"param": "Speed", "op": "gt", "value": 2}],
    [{"param": "Attack"}],
    [{"param": "Speed", "op": "lt", "value": -2}],
]


def asset_id(number: int) -> str:
    return f"{number + 1:032x}"


def controller(states: int, first_clip: int = 0) -> Json:
    """A ring of states, three transitions out of each. Those that close it wait, or it would flip-flop."""
    names = [f"State{index}" for index in range(states)]
    transitions = []
    for index, name in enumerate(names):
        for target, conds in enumerate(GUARDS, index + 1):
            wait = {"exitTime": 1} if target >= states else {}
            # A press would otherwise be lost during a blend.
            urgency = {"interrupt": True} if conds[0]["param"] == "Attack" else {}
            move = {"from": name, "to": names[target % states], "duration": 0.1, "conds": conds}
            transitions.append(move | wait | urgency)
    transitions[len(transitions) // 2]["duration"] = float(MARK)
    return {
        "entry": names[0],
        "params": [{"name": "Speed", "kind": "float"}, {"name": "Attack", "kind": "trigger"}],
        "states": [
            {"name": name, "clip": asset_id(first_clip + index), "pos": [index % 20 * 220, index // 20 * 110]}
            for index, name in enumerate(names)
        ],
        "transitions": transitions,
    }


def as_aetext(machine: Json) -> str:
    lines = ["controller version=1 {", f'  entry="{machine["entry"]}"']
    for param in machine["params"]:
        lines.append(f'  param "{param["name"]}" kind={param["kind"]} {{}}')
    for state in machine["states"]:
        lines.append(f'  state "{state["name"]}" clip=asset("{state["clip"]}") pos={state["pos"]} {{}}')
    for move in machine["transitions"]:
        wait = " exitTime=1" if "exitTime" in move else ""
        urgency = " interrupt=true" if "interrupt" in move else ""
        head = f'transition "{move["from"]}" to="{move["to"]}" duration={move["duration"]}'
        lines.append(f"  {head}{wait}{urgency} {{")
        for cond in move["conds"]:
            test = f" op={cond['op']} value={cond['value']}" if "op" in cond else ""
            lines.append(f'    cond "{cond["param"]}"{test} {{}}')
        lines.append("  }")
    return "\n".join([*lines, "}", ""])


def lists(machine: Json) -> list[tuple[str, list[Json]]]:
    return [(key, items) for key, items in machine.items() if key != "entry"]


def as_json(machine: Json) -> str:
    parts = [f'"{key}": [\n' + ",\n".join(map(json.dumps, items)) + "\n]" for key, items in lists(machine)]
    return f'{{"entry": "{machine["entry"]}",\n' + ",\n".join(parts) + "\n}\n"


def as_yaml(machine: Json) -> str:
    text = f"entry: {machine['entry']}\n"
    for key, items in lists(machine):
        text += f"{key}:\n" + "".join(f"  - {json.dumps(item)}\n" for item in items)
    return text


def inline_toml(value: Json) -> str:
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{key} = {inline_toml(item)}" for key, item in value.items()) + " }"
    if isinstance(value, list):
        return "[" + ", ".join(map(inline_toml, value)) + "]"
    return json.dumps(value)


def as_toml(machine: Json) -> str:
    text = f'entry = "{machine["entry"]}"\n'
    for key, items in lists(machine):
        text += f"{key} = [\n" + "".join(f"  {inline_toml(item)},\n" for item in items) + "]\n"
    return text
