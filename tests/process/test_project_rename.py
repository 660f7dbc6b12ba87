"""A rename that leaves its controller."""

import pytest
from documents import write_files
from lsp_client import CAPABILITIES, capabilities, edits_by_uri
from sample_game import CONTROLLER, SCRIPT


def test_a_copy_from_version_control_enters_neither_the_index_nor_a_rename(editor, game):
    script = (game / "scripts/hero.aes").as_uri()
    old_script = editor.open(script.replace("file:", "git:") + "?HEAD", SCRIPT)
    old = editor.open((game / "assets/hero.aectrl").as_uri().replace("file:", "git:"), CONTROLLER)
    uri = editor.open(game / "assets/hero.aectrl")
    assert editor.codes(old) == editor.codes(old_script) == []
    assert set(edits_by_uri(editor.ask_at("rename", uri, '"S|peed', newName="Pace"))) == {uri, script}
    assert set(edits_by_uri(editor.ask_at("rename", old, '"S|peed', newName="Pace"))) == {old}


@pytest.mark.parametrize("confirms", [False, True])
def test_a_rename_reaches_a_closed_script_and_tells_of_doubtful_uses(launch, game, confirms):
    write_files(game, {"scripts/hero.aes": "\ufeff" + SCRIPT.replace("\n", "\r\n")})
    annotating = capabilities(
        {"workspace": {"workspaceEdit": {"changeAnnotationSupport": {"groupsOnLabel": True}}}}
    )
    client = launch().initialize(game, annotating if confirms else CAPABILITIES)
    edit = client.ask_at("rename", client.open(game / "assets/hero.aectrl"), '"S|peed', newName="Pace")
    script = client.open(game / "scripts/hero.aes")
    assert client.edited(script, edit) == client.texts[script].replace("Speed", "Pace", 2 if confirms else 1)
    if confirms:
        sure, doubtful = edits_by_uri(edit)[script]
        assert "annotationId" not in sure
        assert edit["changeAnnotations"][doubtful["annotationId"]]["needsConfirmation"]
    else:
        client.wait_until(lambda: client.heard_of("window/showMessage"))
        assert "hero.aes:5" in client.heard_of("window/showMessage")[0]["message"]
