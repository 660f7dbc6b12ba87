"""Each name of a whole game is renamed through the server, and the game checks as before."""

import re
from pathlib import Path
from urllib.parse import unquote, urlparse

import pytest
from lsp_client import edits_by_uri

NAMES = {
    "nodes": [("prefabs/ronin.aeprefab", r'name="(\w+)"'), ("scenes/dojo.aescene", r'name="(\w+)"')],
    "events": [("project.aego", r'event "(\w+)"')],
    "input": [("project.aego", r"name=(\w+)")],
}


def save(client, edit):
    for uri in edits_by_uri(edit):
        path = Path(unquote(urlparse(uri).path))
        client.open(path)
        path.write_text(client.edited(uri, edit))
        client.close(uri)


def problems(findings, ronin):
    """Without their columns and messages, which a new name changes."""
    return [(each["file"], each["line"], each["code"]) for each in findings(ronin)]


@pytest.mark.parametrize("kind", NAMES)
def test_every_name_is_renamed_without_a_new_problem(launch, findings, ronin, kind):
    before = problems(findings, ronin)
    client = launch().initialize(ronin)
    for file, pattern in NAMES[kind]:
        for found in re.finditer(pattern, (ronin / file).read_text()):
            uri = client.open(ronin / file)
            place = found[0].replace(found[1], "|" + found[1])
            edit = client.ask_at(
                "rename", uri, place + ("\n" if kind == "input" else ""), newName="X" + found[1]
            )
            client.close(uri)
            save(client, edit)
        assert all(name.startswith("X") for name in re.findall(pattern, (ronin / file).read_text()))
    assert problems(findings, ronin) == before
    assert not client.heard_of("window/showMessage")


def test_one_fix_mends_every_clip_after_a_rename_by_hand(launch, findings, ronin):
    before = problems(findings, ronin)
    prefab = ronin / "prefabs/ronin.aeprefab"
    prefab.write_text(prefab.read_text().replace('"Body"', '"Torso"'))
    assert sum(code == "ANM005" for _, _, code in problems(findings, ronin)) > 30
    client = launch().initialize(ronin)
    uri = client.open(ronin / "assets/anim/clips/sword1.aeanim")
    assert "ANM005" in client.codes(uri)
    actions = client.ask("codeAction", uri, range=client.range_of(uri, "Body"), context={"diagnostics": []})
    fix = next(action for action in actions if action["title"].startswith("Retarget"))
    assert fix["title"].startswith('Retarget "Body" to "Torso"')
    client.close(uri)
    save(client, fix["edit"])
    assert problems(findings, ronin) == before
