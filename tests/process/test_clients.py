"""The server keeps to what each client says that it can take, and to its settings."""

import shutil

import pytest
from documents import CLIP, CONTROLLER, MISSPELT, large_controller, write_files
from lsp_client import AETEXT, capabilities
from sample_game import WHOLE

HINTS_OFF = {"inlayHints": {"transitionOrder": False, "frameNumbers": False}}


@pytest.fixture
def plain(launch):
    """A client that declares nothing."""
    return launch().initialize(capabilities={})


def hint_counts(client, tmp_path):
    uris = [client.open(tmp_path / "a.aectrl", CONTROLLER), client.open(tmp_path / "a.aeanim", CLIP)]
    return [len(client.ask("inlayHint", uri, range=WHOLE)) for uri in uris]


def test_every_feature_is_offered(client):
    features = """completion hover signatureHelp declaration definition typeDefinition implementation
        references documentHighlight documentSymbol workspaceSymbol codeAction codeLens documentLink color
        documentFormatting documentRangeFormatting documentOnTypeFormatting rename foldingRange selectionRange
        callHierarchy semanticTokens linkedEditingRange inlayHint diagnostic"""
    assert [name for name in features.split() if not client.server.get(f"{name}Provider")] == []


def test_snippets_only_for_a_client_that_takes_them(client, plain, uri):
    def state_item(asker):
        found = asker.ask_at("completion", asker.open(uri, "controller {\n  sta\n}\n"), "sta|")
        return next(item for item in found["items"] if item["label"] == "state")

    rich, bare = state_item(client), state_item(plain)
    assert (rich["insertTextFormat"], rich["documentation"]["kind"]) == (2, "markdown")
    assert "$" in rich["textEdit"]["newText"]
    assert ("insertTextFormat" in bare, bare["documentation"]["kind"]) == (False, "plaintext")
    assert "$" not in bare["textEdit"]["newText"]


def test_a_space_after_a_finished_block_opens_no_list(client, uri):
    client.open(uri, 'controller {\n  state "A" {} \n}\n')
    space = {"triggerKind": 2, "triggerCharacter": " "}
    assert client.ask_at("completion", uri, "{} |", context=space)["items"] == []
    assert client.ask_at("completion", uri, "{} |")["items"]


def test_a_plain_client_gets_the_oldest_forms(plain, uri):
    plain.open(uri, CONTROLLER)
    assert plain.server["renameProvider"] is True
    assert plain.ask_at("hover", uri, "dur|ation")["contents"]["kind"] == "plaintext"
    assert list(plain.ask_at("rename", uri, 'to="R|un', newName="Go")) == ["changes"]
    root, param, *others = plain.ask("documentSymbol", uri)
    assert (param["containerName"], param["location"]["uri"]) == (root["name"], uri)
    assert max(symbol["kind"] for symbol in others) <= 18
    assert {message["method"] for message in plain.heard} == {"textDocument/publishDiagnostics"}


def test_tags_and_links_only_for_a_client_that_takes_them(launch, plain, uri):
    text = CONTROLLER.replace('state "Air"', 'state "Lost" {} state "Air"')
    rich = launch().initialize(initializationOptions={"diagnosticsPage": "file:///manual/codes.md"})
    [hint] = rich.diagnostics(rich.open(uri, text))
    assert (hint["severity"], hint["tags"]) == (4, [1])
    assert hint["codeDescription"] == {"href": "file:///manual/codes.md#unreachable-state"}
    [hint] = plain.diagnostics(plain.open(uri, text))
    assert set(hint) == {"range", "severity", "code", "source", "message"}


def test_hints_are_information_unless_they_fade_their_text(launch, findings, uri, tmp_path):
    text = """controller {
      param "Hurt" kind=trigger {}
      state "Idle" {} state "Hit" {} state "Lost" {}
      transition "any" to="Hit" { cond "Hurt" {} }
      transition "Hit" to="Idle" exitTime=1 duration=0.1 {}
    }"""
    client = launch().initialize()
    served = {found["code"]: found["severity"] for found in client.diagnostics(client.open(uri, text))}
    assert served == {"lost-trigger": 3, "unreachable-state": 4}
    write_files(tmp_path, {"a.aectrl": text})
    printed = findings(tmp_path / "a.aectrl")
    assert {found["code"]: found["severity"] for found in printed} == dict.fromkeys(served, "hint")


@pytest.mark.parametrize("folder", ["share/doc/aetext", "bin/docs"])
@pytest.mark.native_only("its command is more than one file")
def test_a_code_links_to_the_page_installed_with_the_program(launch, tmp_path, uri, folder):
    write_files(tmp_path, {f"{folder}/diagnostics.md": "# Diagnostics"})
    (tmp_path / "bin").mkdir(exist_ok=True)
    client = launch(command=[shutil.copy(AETEXT, tmp_path / "bin"), "lsp"]).initialize()
    [error] = client.diagnostics(client.open(uri, MISSPELT))
    assert error["codeDescription"]["href"] == (tmp_path / folder / "diagnostics.md").as_uri() + "#anc002"


def test_links_for_a_client_that_takes_them(launch, uri):
    client = launch().initialize(capabilities={"textDocument": {"definition": {"linkSupport": True}}})
    [link] = client.ask_at("definition", client.open(uri, CONTROLLER), 'to="R|un')
    assert (link["targetUri"], link["targetRange"]) == (uri, client.range_of(uri, 'state "Run" {}'))


def test_no_more_folds_than_the_client_shows(launch, uri):
    client = launch().initialize(capabilities={"textDocument": {"foldingRange": {"rangeLimit": 2}}})
    assert len(client.ask("foldingRange", client.open(uri, CONTROLLER))) == 2


def test_a_client_without_action_literals_gets_commands(launch, uri):
    client = launch().initialize(capabilities={"workspace": {"applyEdit": True}})
    client.open(uri, MISSPELT)
    command = client.ask("codeAction", uri, range=client.range_of(uri, "Rnu"), context={"diagnostics": []})[0]
    assert command["command"] in client.server["executeCommandProvider"]["commands"]
    client.request("workspace/executeCommand", command)
    assert client.edited(uri, client.heard_of("workspace/applyEdit")[0]["edit"]) == CONTROLLER


def test_a_client_with_a_grammar_gets_only_the_tokens_of_names(launch, client, uri):
    lean = launch().initialize(initializationOptions={"hasGrammar": True})
    counts = [
        len(each.ask("semanticTokens/full", each.open(uri, CONTROLLER))["data"]) for each in (lean, client)
    ]
    assert 0 < counts[0] < counts[1] / 2


def test_many_lenses_are_resolved_one_by_one_and_can_be_clicked(launch, uri):
    client = launch().initialize(initializationOptions={"clientCommands": ["aetext.showLocations"]})
    lenses = client.ask("codeLens", client.open(uri, large_controller(100)))
    assert [lens for lens in lenses if "command" in lens] == []
    command = client.request("codeLens/resolve", lenses[50])["command"]
    assert command["command"] == "aetext.showLocations"
    assert [place["range"]["start"]["line"] for place in command["arguments"][2]] == [150, 151]


def test_settings_at_the_start(launch, tmp_path, uri):
    settings = {"inlayHints": {"frameNumbers": False}, "codeLens": {"transitionCounts": False}}
    client = launch().initialize(initializationOptions={"settings": settings})
    client.catch_up()
    assert hint_counts(client, tmp_path) == [4, 0]
    assert client.ask("codeLens", client.open(uri, CONTROLLER)) == []


@pytest.mark.parametrize("sent_along", [True, False])
def test_changed_settings_take_effect_and_ask_for_a_refresh(launch, tmp_path, sent_along):
    client = launch().initialize(
        capabilities=capabilities({"workspace": {"inlayHint": {"refreshSupport": True}}})
    )
    assert hint_counts(client, tmp_path) == [4, 2]
    client.settings = None if sent_along else HINTS_OFF
    client.notify(
        "workspace/didChangeConfiguration", {"settings": {"aetext": HINTS_OFF} if sent_along else None}
    )
    client.catch_up()
    assert hint_counts(client, tmp_path) == [0, 0]
    assert client.heard_of("workspace/inlayHint/refresh")
