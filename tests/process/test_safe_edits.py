"""Refactorings and copies in a game of real size, through the real process and a real disk."""

import shutil

import pytest
from lsp_client import Refused
from sample_game import CREATED, WATCHING, report


def actions_on(client, uri, text):
    return client.ask("codeAction", uri, range=client.range_of(uri, text), context={"diagnostics": []})


@pytest.mark.parametrize(
    "place", ['"Run" to="Fall"', '"Idle" to="Roll"', 'state "Fall"', 'state "Land"', 'param "Weapon"']
)
def test_no_refactoring_leaves_a_dead_transition(launch, ronin, place):
    client = launch().initialize(ronin)
    uri = client.open(ronin / "assets/anim/ronin.aectrl")
    actions = actions_on(client, uri, place)
    assert actions or "to=" in place
    for text in [client.edited(uri, action["edit"]) for action in actions]:
        client.change(uri, {"text": text})
        assert not [each for each in client.diagnostics(uri) if each["severity"] == 1]
        assert "dead-transition" not in client.codes(uri)


def test_a_pasted_folder_gets_new_ids(launch, ronin, aetext):
    client = launch().initialize(ronin)
    copy = shutil.copytree(ronin / "assets/anim/clips", ronin / "assets/anim/clips copy")
    change = client.request("aetext/pastedFiles", {"uris": [copy.as_uri()]})
    metas = {meta.as_uri(): meta for meta in copy.glob("*.meta")}
    assert {file["uri"] for file in change["files"]} == set(metas)
    for file in change["files"]:
        metas[file["uri"]].write_text(file["text"])
    assert "META003" not in aetext("check", str(ronin)).stdout


def test_a_copy_made_elsewhere_takes_no_id_away(launch, ronin):
    client = launch().initialize(ronin, capabilities=WATCHING)
    uri = client.open(ronin / "assets/anim/ronin.aectrl")
    client.diagnostics(uri)
    original = client.ask_at("definition", uri, '"Idle" clip=asset("|')
    copy = shutil.copytree(ronin / "assets/anim/clips", ronin / "assets/anim/backup")
    report(client, (copy, CREATED))
    meta = client.open(ronin / "assets/anim/clips/idle.aeanim.meta")
    assert client.codes(meta) == ["META003"]
    assert client.ask_at("definition", uri, '"Idle" clip=asset("|') == original
    changed = actions_on(client, meta, 'id="')[0]["edit"]["documentChanges"]
    assert {file["textDocument"]["uri"] for file in changed} == {
        each.as_uri() for each in copy.glob("*.meta")
    }


def test_a_refactoring_asks_and_then_edits_the_version_that_it_was_offered_in(launch, ronin):
    client = launch().initialize(ronin, initializationOptions={"clientCommands": ["aetext.refactor"]})
    uri = client.open(ronin / "assets/anim/ronin.aectrl")
    [action] = [each for each in actions_on(client, uri, 'state "Land"') if each["title"].startswith("Give")]
    [params] = action["command"]["arguments"]
    question = client.request("aetext/refactorQuestion", params)
    assert question["form"] == "one" and len(question["choices"]) > 12
    text = client.edited(uri, client.request("aetext/refactor", {**params, "answer": ["Idle"]}))
    assert 'transition "Land" to="Taunt"' in text
    client.change(uri, {"text": text})
    with pytest.raises(Refused, match="changed meanwhile"):
        client.request("aetext/refactor", {**params, "answer": ["Idle"]})
