"""Each language feature once through the real process, in each position encoding."""

import re

import pytest
from documents import CLIP, CONTROLLER, text_in
from lsp_client import Refused, capabilities

# These stand before the cursor on most lines, and are of another length in each encoding.
IDLE = "é攻👋 Idle"
TEXT = CONTROLLER.replace("Idle", IDLE)
RUN_USE = 'to="R|un"'


@pytest.fixture(params=["utf-8", "utf-16", "utf-32"])
def client(request, launch, tmp_path):
    return launch().initialize(tmp_path, capabilities({"general": {"positionEncodings": [request.param]}}))


@pytest.fixture
def hero(client, uri):
    return client.open(uri, TEXT)


@pytest.fixture
def clip(client, tmp_path):
    return client.open(
        tmp_path / "flash.aeanim", CLIP.replace('""', f'"{IDLE}"').replace("{\n    key", "{ key")
    )


def shown(client, uri, protocol_range):
    """The line of a range, counted from 1, and the text in it."""
    return protocol_range["start"]["line"] + 1, text_in(client.texts[uri], protocol_range, client.encoding)


def all_shown(client, uri, items):
    return [shown(client, uri, item["range"]) for item in items]


def actions_at(client, uri, piece, **context):
    return client.ask(
        "codeAction", uri, range=client.range_of(uri, piece), context={"diagnostics": [], **context}
    )


def test_diagnostics(client, hero):
    assert client.diagnostics(hero) == []
    client.replace(hero, 'state "Air"', 'state "Air" {} state "Run"')
    [duplicate] = [found for found in client.diagnostics(hero) if found["severity"] == 1]
    assert (duplicate["code"], duplicate["source"]) == ("ANC006", "aetext")
    assert duplicate["range"]["start"]["line"] == 6
    assert duplicate["relatedInformation"][0]["location"]["range"]["start"]["line"] == 5


@pytest.mark.parametrize("typed", ["to=|", 'to="|', 'to="|"', 'to="R|u"', "to=R|"])
def test_completion_never_doubles_a_quote(client, hero, typed):
    client.replace(hero, 'to="Run" duration=0.1', "duration=0.1 " + typed.replace("|", ""))
    found = client.ask_at("completion", hero, "duration=0.1 " + typed)
    assert found["isIncomplete"]
    [item] = [item for item in found["items"] if item["label"] == "Run"]
    assert client.edited(hero, [item["textEdit"]]) == TEXT.replace(
        'to="Run" duration=0.1', 'duration=0.1 to="Run"'
    )


def test_hover(client, hero):
    hover = client.ask_at("hover", hero, RUN_USE)
    assert shown(client, hero, hover["range"]) in [(8, "Run"), (8, '"Run"')]
    assert hover["contents"]["kind"] == "markdown"
    assert "攻" in hover["contents"]["value"]


def test_signature_help(client, hero):
    found = client.ask_at("signatureHelp", hero, 'to="Run" duration=|0.1')
    assert "duration" in found["signatures"][0]["parameters"][found["activeParameter"]]["label"]


@pytest.mark.parametrize("method", ["definition", "declaration"])
def test_definition(client, hero, method):
    assert all_shown(client, hero, client.ask_at(method, hero, RUN_USE)) == [(6, "Run")]


def test_type_definition(client, hero):
    [(line, text)] = all_shown(client, hero, client.ask_at("typeDefinition", hero, 'cond "Sp|eed"'))
    assert line == 3
    assert "float" in text


def test_implementation(client, hero):
    assert [line for line, _ in all_shown(client, hero, client.ask_at("implementation", hero, RUN_USE))] == [
        11
    ]


@pytest.mark.parametrize(("declaration", "lines"), [(True, [6, 8, 11]), (False, [8, 11])])
def test_references(client, hero, declaration, lines):
    found = client.ask_at("references", hero, RUN_USE, context={"includeDeclaration": declaration})
    assert all_shown(client, hero, found) == [(line, "Run") for line in lines]


def test_highlight(client, hero):
    found = client.ask_at("documentHighlight", hero, RUN_USE)
    assert all_shown(client, hero, found) == [(6, "Run"), (8, "Run"), (11, "Run")]
    assert [highlight["kind"] for highlight in found] == [3, 2, 2]


def test_linked_editing(client, hero):
    linked = client.ask_at("linkedEditingRange", hero, 'entry="é|')
    assert [shown(client, hero, each) for each in linked["ranges"]] == [(n, IDLE) for n in (2, 5, 8, 11, 14)]
    assert re.fullmatch(linked["wordPattern"], IDLE)


@pytest.mark.parametrize("use", ['state "R|un"', RUN_USE, 'transition "R|un"'])
def test_rename_spares_longer_names_and_the_other_namespace(client, uri, use):
    text = TEXT.replace("Speed", "Run").replace("Air", "RunFast")
    client.open(uri, text)
    assert client.ask_at("prepareRename", uri, use)["placeholder"] == "Run"
    renamed = client.edited(uri, client.ask_at("rename", uri, use, newName='Go "far"'))
    assert renamed == re.sub(r'(state |to=|transition )"Run"', lambda found: found[1] + r'"Go \"far\""', text)


@pytest.mark.parametrize("name", ["Air", "", "any"])
def test_rename_refuses_with_a_reason(client, hero, name):
    with pytest.raises(Refused, match=name or "empty"):
        client.ask_at("rename", hero, RUN_USE, newName=name)


def test_outline(client, hero):
    [root] = client.ask("documentSymbol", hero)
    assert [child["name"] for child in root["children"][:5]] == ["Speed", "Jump", IDLE, "Run", "Air"]
    assert [len(child.get("children", [])) for child in root["children"][5:]] == [1, 1, 0, 1]
    assert shown(client, hero, root["children"][2]["range"]) == (5, f'state "{IDLE}" {{}}')


def test_workspace_symbols(client, hero):
    [symbol] = client.request("workspace/symbol", {"query": "idle"})
    assert (symbol["name"], symbol["location"]["uri"]) == (IDLE, hero)
    assert IDLE in shown(client, hero, symbol["location"]["range"])[1]


def test_folding(client, hero):
    folds = [(fold["startLine"], fold["endLine"]) for fold in client.ask("foldingRange", hero)]
    assert folds == [(0, 16), (7, 8), (10, 11), (14, 15)]


def test_selection_ranges(client, hero):
    [selection] = client.ask("selectionRange", hero, positions=[client.at(hero, RUN_USE)])
    texts = []
    while selection:
        texts.append(shown(client, hero, selection["range"])[1])
        selection = selection.get("parent")
    assert (texts[0], texts[-1]) == ("Run", TEXT)
    assert 'to="Run"' in texts


def test_semantic_tokens(client, hero):
    legend = client.server["semanticTokensProvider"]["legend"]["tokenTypes"]
    data = client.ask("semanticTokens/range", hero, range=client.range_of(hero, f'"{IDLE}" to="Run"'))["data"]
    line, column, tokens = 0, 0, {}
    for down, across, length, kind, _ in zip(*[iter(data)] * 5, strict=True):
        line, column = line + down, across if down else column + across
        span = {
            "start": {"line": line, "character": column},
            "end": {"line": line, "character": column + length},
        }
        tokens[shown(client, hero, span)[1].strip('"')] = legend[kind]
    assert (tokens[IDLE], tokens["to"], tokens["Run"]) == ("class", "property", "class")


def test_call_hierarchy(client, hero):
    [item] = client.ask_at("prepareCallHierarchy", hero, 'entry="é|')
    ways_in = client.request("callHierarchy/incomingCalls", {"item": item})
    ways_out = client.request("callHierarchy/outgoingCalls", {"item": item})
    assert [way["from"]["name"] for way in ways_in] == ["Run", "Air"]
    assert [way["to"]["name"] for way in ways_out] == ["Run"]
    assert shown(client, hero, ways_in[0]["fromRanges"][0]) == (11, IDLE)


def test_code_lenses(client, hero):
    lenses = client.ask("codeLens", hero)
    assert [line for line, _ in all_shown(client, hero, lenses)] == [5, 6, 7]
    assert "2 in · 1 out" in lenses[0]["command"]["title"]
    assert (
        client.request("codeLens/resolve", {"range": lenses[0]["range"], "data": lenses[0]["data"]})
        == lenses[0]
    )


def test_inlay_hints(client, clip):
    hints = client.ask("inlayHint", clip, range=client.range_of(clip, client.texts[clip]))
    assert [(hint["position"], hint["label"]) for hint in hints] == [
        (client.at(clip, "t=0| "), "frame 0"),
        (client.at(clip, "t=0.5|"), "frame 6"),
    ]


def test_colours(client, clip):
    swatches = client.ask("documentColor", clip)
    assert all_shown(client, clip, swatches) == [(2, "#ff0000ff"), (3, "[0, 0, 1, 1]")]
    assert swatches[0]["color"] == {"red": 1, "green": 0, "blue": 0, "alpha": 1}
    picked = client.ask("colorPresentation", clip, range=swatches[0]["range"], color=swatches[1]["color"])
    assert client.edited(clip, [picked[0]["textEdit"]]) == client.texts[clip].replace(
        "#ff0000ff", "#0000ffff"
    )


def test_quick_fix(client, hero):
    client.replace(hero, 'to="Run"', 'to="Rnu"')
    best = actions_at(client, hero, "Rnu", only=["quickfix"])[0]
    assert (best["kind"], best["diagnostics"][0]["code"]) == ("quickfix", "ANC002")
    assert best["edit"]["documentChanges"][0]["textDocument"] == {"uri": hero, "version": 2}
    assert client.edited(hero, best["edit"]) == TEXT


def test_refactoring(client, hero):
    actions = actions_at(client, hero, 'state "Air"', only=["refactor"])
    assert {action["kind"] for action in actions} == {"refactor"}
    assert any("Air" not in client.edited(hero, action["edit"]) for action in actions)


@pytest.mark.parametrize("kind", ["source", "source.fixAll"])
def test_fix_all(client, uri, kind):
    client.open(uri, TEXT.replace("duration=0.1", "duration=0.1f"))
    [action] = actions_at(client, uri, "controller", only=[kind])
    assert client.edited(uri, action["edit"]) == TEXT


def test_formatting(client, uri):
    client.open(uri, TEXT.replace(" to=", "   to = "))
    assert client.edited(uri, client.ask("formatting", uri, options={})) == TEXT
    edits = client.ask("rangeFormatting", uri, range=client.range_of(uri, 'to = "Run"'), options={})
    assert client.edited(uri, edits) == client.texts[uri].replace('   to = "Run"', ' to="Run"')


def test_formatting_leaves_broken_text_alone_and_says_why(client, uri):
    client.open(uri, TEXT.replace('to="Run"', '  to="Run" pos=[1, 2'))
    assert client.ask("formatting", uri, options={}) == []
    assert "line 8" in client.heard_of("window/showMessage")[0]["message"]


def test_formatting_on_type(client, uri):
    client.open(uri, TEXT.replace('state "Run" {}', 'state   "Run"{ }'))
    assert client.edited(uri, client.ask_at("onTypeFormatting", uri, "{ }|", ch="}", options={})) == TEXT
