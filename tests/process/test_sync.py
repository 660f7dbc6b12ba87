"""The server's copy of a document: positions, line ends, URIs, and how diagnostics reach the client."""

import codecs
import json
import random

import pytest
from documents import CLIP, CONTROLLER, MISSPELT, position_of, text_in, write_files
from lsp_client import PUSHING, Refused, capabilities, edits_by_uri

ENCODINGS = ["utf-8", "utf-16", "utf-32"]
TYPED = [
    "",
    "",
    "{",
    "}",
    '"',
    "\\",
    "\n",
    "\r\n",
    "\r",
    " ",
    "=",
    "[",
    "é",
    "攻",
    "👋",
    "x",
    '\n  state "👋" {}\n',
]


def point(line, character):
    return {"line": line, "character": character}


def assert_in_sync(client, uri):
    """The document answers as a freshly opened copy of the client's text does."""

    def look(at):
        answers = [
            client.diagnostics(at),
            client.ask("documentSymbol", at),
            client.ask("semanticTokens/full", at),
        ]
        return json.dumps(answers).replace(at, "")

    twin = client.open(uri.replace("hero", "twin"), client.texts[uri])
    assert look(uri) == look(twin)
    client.close(twin)


def errors(diagnostics):
    return [found["code"] for found in diagnostics if found["severity"] == 1]


@pytest.mark.parametrize(("offered", "chosen"), [(None, "utf-16"), (["ebcdic", "utf-32", "utf-8"], "utf-32")])
def test_the_clients_first_known_encoding_is_chosen(launch, offered, chosen):
    client = launch().initialize(capabilities=capabilities({"general": {"positionEncodings": offered}}))
    assert client.encoding == chosen


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_random_batches_of_edits_keep_the_copies_equal(launch, uri, encoding, ending):
    client = launch().initialize(capabilities=capabilities({"general": {"positionEncodings": [encoding]}}))
    text = CONTROLLER.replace("\n", ending).replace("Idle", "Idlé 攻👋")
    client.open(uri, text)
    chance = random.Random(encoding + ending)
    for _ in range(25):
        changes = []
        for _ in range(chance.choice([1, 2, 3, 12])):
            start = chance.randint(0, len(text))
            ends = [start, min(len(text), start + chance.choice([0, 1, 4, 30]))]
            # No position lies between a CR and its LF.
            start, end = (index - text.startswith("\r\n", max(index - 1, 0), index + 1) for index in ends)
            span = {"start": position_of(text, start, encoding), "end": position_of(text, end, encoding)}
            changes.append({"range": span, "text": chance.choice(TYPED)})
            text = text[:start] + changes[-1]["text"] + text[end:]
        client.change(uri, *changes)
        assert client.texts[uri] == text
        assert_in_sync(client, uri)


@pytest.mark.parametrize("endings", [["\n"], ["\r\n"], ["\r"], ["\r\n", "\r", "\n"]])
def test_lines_are_counted_by_the_protocols_rules(client, uri, endings):
    text = "".join(line + endings[index % len(endings)] for index, line in enumerate(MISSPELT.splitlines()))
    found = client.diagnostics(client.open(uri, text))
    assert [each["range"]["start"]["line"] for each in found if each["severity"] == 1] == [7]


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_inserted_lines_end_as_the_files_do(client, uri, ending):
    client.open(uri, CONTROLLER.replace('to="Run"', 'to="Swim"').replace("\n", ending))
    actions = client.ask("codeAction", uri, range=client.range_of(uri, "Swim"), context={"diagnostics": []})
    results = [client.edited(uri, each["edit"]) for each in actions if uri in edits_by_uri(each["edit"])]
    [created] = [text for text in results if 'state "Swim"' in text]
    assert len(created.split(ending)) == len(CONTROLLER.split("\n")) + 1
    assert not set(created.replace(ending, "")) & set("\r\n")


@pytest.mark.parametrize(
    ("start", "end", "expected"),
    [
        (point(0, 999), point(0, 999), 'controller {@\r\n  state "A" {}\r\n}'),
        (point(2, 0), point(99, 0), 'controller {\r\n  state "A" {}\r\n@'),
        (point(2**40, 2**40), point(2**40, 2**40), 'controller {\r\n  state "A" {}\r\n}@'),
        (point(1, 7), point(1, 2), 'controller {\r\n  @ "A" {}\r\n}'),
    ],
)
def test_a_range_outside_the_text_is_clamped(client, uri, start, end, expected):
    client.open(uri, 'controller {\r\n  state "A" {}\r\n}')
    client.change(uri, {"range": {"start": start, "end": end}, "text": "@"})
    assert client.texts[uri] == expected
    assert_in_sync(client, uri)


def test_a_change_without_a_range_replaces_everything(client, uri):
    client.change(client.open(uri, MISSPELT), {"text": CONTROLLER})
    assert client.codes(uri) == []


def test_a_batch_with_a_malformed_change_is_not_half_applied(client, uri):
    client.open(uri, CONTROLLER)
    changes = [{"text": "broken"}, {"range": 7, "text": ""}]
    client.notify("textDocument/didChange", {"textDocument": {"uri": uri}, "contentChanges": changes})
    assert_in_sync(client, uri)


@pytest.mark.parametrize("half", ["\ud83d", "\udc4b", "\udc4b\ud83d"])
def test_a_lone_surrogate_opens_and_stays_in_sync(client, uri, half):
    client.open(uri, f'controller {{ state "{half}" {{}} state "B" {{}} entry="Oops" }}')
    [error] = [found for found in client.diagnostics(uri) if found["severity"] == 1]
    assert "Oops" in text_in(client.texts[uri], error["range"])
    client.replace(uri, "Oops", "B")
    assert errors(client.diagnostics(uri)) == []


def test_bytes_that_are_not_utf8_still_open(client, uri):
    item = b'{"uri":"%s","version":1,"text":"controller { state \\"caf\xe9\\" {} }"}' % uri.encode()
    client.send(b'{"method":"textDocument/didOpen","params":{"textDocument":%s}}' % item)
    assert client.ask("documentSymbol", uri)[0]["children"][0]["name"] == "caf?"


@pytest.mark.parametrize("opened", ["file:///c%3A/game/hero.aectrl", "file:///C:/game/hero.aectrl"])
@pytest.mark.parametrize("drive", ["c:", "C:", "c%3A", "C%3a"])
def test_all_spellings_of_a_drive_are_one_file(client, opened, drive):
    client.open(opened, CONTROLLER)
    found = client.ask(
        "definition", f"file:///{drive}/game/hero.aectrl", position=client.at(opened, 'to="R|un')
    )
    assert [location["uri"] for location in found] == [opened]


def test_odd_characters_in_a_path_survive(client, tmp_path):
    path = tmp_path / "my #1 100% 攻撃" / "hé ro.aectrl"
    write_files(tmp_path, {path: MISSPELT})
    assert errors(client.diagnostics(path.as_uri())) == ["ANC002"]
    own_spelling = client.open(
        path.as_uri().replace("%E6%94%BB", "攻").replace("%C3%A9", "%c3%a9"), CONTROLLER
    )
    assert client.codes(path.as_uri()) == []
    assert list(edits_by_uri(client.ask_at("rename", own_spelling, 'to="R|un', newName="Go"))) == [
        own_spelling
    ]


@pytest.mark.parametrize("text", [MISSPELT, CLIP.replace("t=0.5", "t=5")])
def test_an_unsaved_buffer_goes_by_its_root_block(client, text):
    uri = client.open("untitled:Untitled-1", text)
    assert errors(client.diagnostics(uri)) == ["ANC002" if text == MISSPELT else "ANM002"]


def test_the_extension_decides_in_any_letter_case(client, tmp_path):
    assert "ANM001" in client.codes(client.open(tmp_path / "hero.AEANIM", CONTROLLER))
    assert client.codes(client.open(tmp_path / "level.aescene", MISSPELT)) == ["refused"]


def test_a_git_copy_stays_out_of_the_index_and_of_a_rename(client, tmp_path, uri):
    client.open(uri, CONTROLLER)
    copy = client.open(
        f"git:{tmp_path}/hero.aectrl?%7B%22ref%22%3A%22~%22%7D", MISSPELT.replace("Air", "Older")
    )
    assert errors(client.diagnostics(copy)) == ["ANC002"]
    assert client.codes(uri) == []
    assert client.request("workspace/symbol", {"query": "Older"}) == []
    assert list(edits_by_uri(client.ask_at("rename", uri, 'to="R|un', newName="Go"))) == [uri]


@pytest.mark.parametrize(("codec", "name"), [("utf-8-sig", "byte order mark"), ("utf-16", "UTF-16")])
def test_an_encoding_that_the_editor_hides_is_reported_until_saved_anew(client, tmp_path, uri, codec, name):
    write_files(tmp_path, {"hero.aectrl": codecs.encode(MISSPELT, codec)})
    found = client.diagnostics(client.open(uri, MISSPELT))
    assert errors(found) == ["syntax", "ANC002"]
    assert name in found[0]["message"]
    write_files(tmp_path, {"hero.aectrl": MISSPELT})
    client.notify("textDocument/didSave", {"textDocument": {"uri": uri}})
    assert errors(client.diagnostics(uri)) == ["ANC002"]


def test_closing_without_saving_reverts_to_the_disk(client, tmp_path, uri):
    write_files(tmp_path, {"hero.aectrl": CONTROLLER})
    assert errors(client.diagnostics(client.open(uri, MISSPELT))) == ["ANC002"]
    client.close(uri)
    assert client.codes(uri) == []


def test_a_file_that_is_gone_can_be_pulled_but_not_asked_about(client, uri):
    assert client.codes(uri) == []
    with pytest.raises(Refused, match="not open"):
        client.ask("documentSymbol", uri)


def test_a_pulling_client_gets_no_push_and_no_report_twice(client, uri):
    first = client.ask("diagnostic", client.open(uri, MISSPELT))
    again = client.ask("diagnostic", uri, previousResultId=first["resultId"])
    assert again == {"kind": "unchanged", "resultId": first["resultId"]}
    client.replace(uri, "Rnu", "Run")
    assert client.ask("diagnostic", uri, previousResultId=first["resultId"])["items"] == []
    client.close(uri)
    client.catch_up()
    assert client.published == {}


def test_any_other_client_gets_a_push_for_the_newest_version(launch, uri):
    client = launch().initialize(capabilities=PUSHING)
    assert "diagnosticProvider" not in client.server
    client.open(uri, CONTROLLER)
    client.catch_up()
    assert client.published == {uri: []}
    client.replace(uri, 'to="Run"', 'to="Rnu"')
    client.catch_up()
    assert errors(client.published[uri]) == ["ANC002"]
    client.close(uri)
    client.catch_up()
    assert [each.get("version") for each in client.heard_of("textDocument/publishDiagnostics")] == [
        1,
        2,
        None,
    ]
    assert client.published == {uri: []}
