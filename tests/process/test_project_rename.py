"""A rename that leaves its controller."""

import pytest
from documents import write_files
from lsp_client import CAPABILITIES, Refused, capabilities, edits_by_uri
from sample_game import CONTROLLER, SCENE, SCRIPT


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


def test_a_rename_that_is_only_checked_shows_no_message(editor, game):
    uri = editor.open(game / "assets/hero.aectrl")
    assert uri in edits_by_uri(editor.ask_at("rename", uri, '"S|peed', newName="Pace", checkOnly=True))
    assert not editor.heard_of("window/showMessage")


def rename_speed(client, game):
    return client.ask_at("rename", client.open(game / "assets/hero.aectrl"), '"S|peed', newName="Pace")


def test_a_closed_script_that_is_not_utf8_is_left_whole(launch, game):
    latin = SCRIPT.replace("é🏃", "año")
    (game / "scripts/hero.aes").write_bytes(latin.encode("latin-1"))
    client = launch().initialize(game)
    with pytest.raises(Refused, match=r"hero\.aes is not UTF-8"):
        rename_speed(client, game)
    script = client.open(game / "scripts/hero.aes", latin)
    assert client.edited(script, rename_speed(client, game)) == latin.replace("Speed", "Pace", 1)


@pytest.mark.parametrize("closed", [0, 1])
def test_a_script_that_is_open_under_two_paths_is_edited_by_its_own_text(editor, game, tmp_path, closed):
    (tmp_path / "link").symlink_to(game)
    scripts = [editor.open(root / "scripts/hero.aes") for root in (game, tmp_path / "link")]
    editor.replace(scripts[0], "/* é", "/* a longer comment")
    with pytest.raises(Refused, match="open under two paths"):
        rename_speed(editor, game)
    editor.close(scripts.pop(closed))
    (script,) = scripts
    assert editor.edited(script, rename_speed(editor, game)) == editor.texts[script].replace(
        "Speed", "Pace", 1
    )


def test_a_rename_finds_what_was_written_to_disk_without_file_events(launch, game):
    client = launch().initialize(game)
    rename_speed(client, game)
    added = {
        "scripts/hero.aes": "// Moved down.\n" + SCRIPT,
        "scripts/ai/legs.aes": 'script Legs { func F() { node.Get<Animator>().GetFloat("Speed") } }\n',
        "scenes/legs.aescene": SCENE.replace("game.Hero", "game.ai.Legs"),
        "aetext.json": '{ "ignore": [{ "param": "Speed" }] }\n',
    }
    write_files(game, added)
    edit = rename_speed(client, game)
    for name in ("scripts/hero.aes", "scripts/ai/legs.aes", "aetext.json"):
        assert client.edited(client.open(game / name), edit) == added[name].replace("Speed", "Pace", 1)


def test_a_script_has_highlights_only_on_the_names_that_we_know(editor, game):
    script = editor.open(game / "scripts/hero.aes")
    editor.diagnostics(script)
    assert len(editor.ask_at("documentHighlight", script, '"S|peed')) == 2
    assert editor.ask_at("documentHighlight", script, "Upd|ate") is None
