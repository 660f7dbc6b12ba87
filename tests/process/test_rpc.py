"""JSON-RPC and the life cycle: whatever comes in, each request gets exactly one reply."""

import subprocess

import pytest
from documents import CONTROLLER, large_controller
from lsp_client import Refused, frame

PARSE_ERROR, INVALID_REQUEST, NO_METHOD, INVALID_PARAMS = -32700, -32600, -32601, -32602
NOT_INITIALIZED, CANCELLED, REQUEST_FAILED = -32002, -32800, -32803


def assert_still_serves(client, uri):
    assert client.codes(client.open(uri, CONTROLLER)) == []


def refusal(client, method, params=None):
    with pytest.raises(Refused) as refused:
        client.request(method, params)
    return refused.value


def outline_request(request_id, uri):
    return {
        "id": request_id,
        "method": "textDocument/documentSymbol",
        "params": {"textDocument": {"uri": uri}},
    }


def cancellation(request_id):
    return {"method": "$/cancelRequest", "params": {"id": request_id}}


@pytest.mark.parametrize(
    "request_id", [1, "1", 0, -7, 2**53 + 1, "", "7f9c2ba4-e88f-11ee-a951-0242ac120002", 'é"']
)
def test_an_id_comes_back_with_its_type(client, request_id):
    client.send({"id": request_id, "method": "shutdown"})
    reply = client.next_reply()
    assert reply == {"jsonrpc": "2.0", "id": request_id, "result": None}
    assert type(reply["id"]) is type(request_id)


BAD_MESSAGES = {
    "empty": (b"", None, PARSE_ERROR),
    "cut short": (b'{"id":1,"method":', None, PARSE_ERROR),
    "binary": (bytes(range(256)), None, PARSE_ERROR),
    "open brackets": (b"[" * 1_000_000, None, PARSE_ERROR),
    "deep array": (b"[" * 500_000 + b"]" * 500_000, None, INVALID_REQUEST),
    "deep params": (
        b'{"method":"a","params":' + b"[" * 99_999 + b"]" * 99_999 + b',"id":5}',
        5,
        INVALID_REQUEST,
    ),
    "a number": (b"42", None, INVALID_REQUEST),
    "a batch": (b"[]", None, INVALID_REQUEST),
    "no method": (b'{"id":5}', 5, INVALID_REQUEST),
    "a method that is no string": (b'{"id":5,"method":7}', 5, INVALID_REQUEST),
    "an id that is an object": (b'{"id":{},"method":"shutdown"}', None, INVALID_REQUEST),
    "an unknown method": (b'{"id":5,"method":"textDocument/dance"}', 5, NO_METHOD),
    "an unknown $/ request": (b'{"id":5,"method":"$/dance"}', 5, NO_METHOD),
    "no params": (b'{"id":5,"method":"textDocument/hover"}', 5, INVALID_PARAMS),
    "params in an array": (b'{"id":5,"method":"textDocument/hover","params":[1]}', 5, INVALID_PARAMS),
}


@pytest.mark.parametrize("name", BAD_MESSAGES)
def test_a_bad_message_gets_its_error_and_the_next_is_served(client, uri, name):
    body, request_id, code = BAD_MESSAGES[name]
    client.send(body)
    reply = client.next_reply()
    assert (reply["id"], reply["error"]["code"]) == (request_id, code)
    assert_still_serves(client, uri)


@pytest.mark.parametrize(
    "position", [None, "here", {"line": "1", "character": 0}, {"line": 1.5, "character": 0}]
)
def test_a_wrong_shape_is_named(client, uri, position):
    params = {"textDocument": {"uri": client.open(uri, CONTROLLER)}, "position": position}
    refused = refusal(client, "textDocument/hover", params)
    assert refused.code == INVALID_PARAMS
    assert "`line`" in str(refused)


def test_a_request_that_fails_half_way_through_its_result_sends_only_the_error(client, uri):
    params = {
        "textDocument": {"uri": client.open(uri, CONTROLLER)},
        "positions": [client.at(uri, "I|dle"), 7],
    }
    assert refusal(client, "textDocument/selectionRange", params).code == INVALID_PARAMS
    assert_still_serves(client, uri)


def test_bad_notifications_and_stray_responses_get_no_reply(client, uri):
    client.notify("textDocument/didOpen", {"textDocument": 7})
    client.notify("textDocument/didChange", {"textDocument": {"uri": uri}, "contentChanges": []})
    client.notify("$/dance", None)
    client.notify("$/cancelRequest", None)
    client.send({"id": 999, "result": 1}, {"id": None, "error": {"code": 1, "message": ""}})
    assert_still_serves(client, uri)


@pytest.mark.parametrize("header", [b"Content-Length: many", b"Content-Length: -1", b"Content-Type: text"])
def test_a_bad_header_costs_only_its_own_message(client, uri, header):
    client.send_bytes(header + b'\r\n\r\n{"id":1,"method":"shutdown"}')
    assert client.next_reply()["error"]["code"] == PARSE_ERROR
    assert_still_serves(client, uri)


def test_each_request_is_answered_once_whether_cancelled_or_not(launch, uri):
    client = launch(stderr=subprocess.PIPE).initialize()
    client.open(uri, large_controller(300))
    ids = [*range(100, 120), *map(str, range(100, 120))]
    client.send(*(outline_request(each, uri) for each in ids), *map(cancellation, [*ids[20:], "unknown", 1]))
    replies = [client.next_reply() for _ in ids]
    assert sorted(repr(reply["id"]) for reply in replies) == sorted(map(repr, ids))
    assert all("result" in reply for reply in replies if isinstance(reply["id"], int))
    assert {reply["error"]["code"] for reply in replies if "error" in reply} == {CANCELLED}

    client.send(*map(cancellation, ids))
    client.request("shutdown")
    client.notify("exit", None)
    assert client.process.communicate() == (b"", b"")


def test_a_completion_overtakes_the_whole_file_requests_before_it(client, uri):
    client.open(uri, CONTROLLER)
    client.catch_up()
    params = {"textDocument": {"uri": uri}, "position": client.at(uri, 'to="|Run')}
    client.send(outline_request("a", uri), {"id": "b", "method": "textDocument/completion", "params": params})
    assert [client.next_reply()["id"] for _ in range(2)] == ["b", "a"]


def test_requests_are_refused_before_initialize_and_after_shutdown(launch, uri):
    client = launch()
    client.open(uri, CONTROLLER)
    assert refusal(client, "workspace/symbol", {"query": ""}).code == NOT_INITIALIZED
    assert refusal(client, "initialize", "everything").code == INVALID_PARAMS
    client.initialize()
    assert (
        refusal(client, "textDocument/documentSymbol", {"textDocument": {"uri": uri}}).code == INVALID_PARAMS
    )
    assert refusal(client, "initialize", {"capabilities": {}}).code == INVALID_REQUEST
    assert client.request("shutdown") is None
    assert refusal(client, "workspace/symbol", {"query": ""}).code == INVALID_REQUEST
    client.notify("exit", None)
    assert client.exit_code() == 0


def test_exit_without_shutdown_is_a_failure(client):
    client.notify("exit", None)
    assert client.exit_code() == 1


def test_a_flood_of_faults_cannot_fill_a_log_that_nobody_reads(launch, uri):
    client = launch(stderr=subprocess.PIPE).initialize()
    client.send_bytes(frame({"method": "textDocument/didOpen", "params": {}}) * 5000)
    assert_still_serves(client, uri)


def test_the_log_goes_to_a_file(launch, tmp_path, uri):
    client = launch("--log-level", "debug", "--log-file", str(tmp_path / "é.log")).initialize()
    assert_still_serves(client, uri)
    assert "textDocument/didOpen took" in (tmp_path / "é.log").read_text()


def damaged(value):
    """Each copy of a JSON value in which one part, at any depth, is replaced by something else."""
    yield from [None, -1, 1e300, "", [], {}]
    if isinstance(value, dict):
        for key, member in value.items():
            yield from ({**value, key: other} for other in damaged(member))
    elif isinstance(value, list):
        yield from ([other] for other in damaged(value[0]))


def test_no_wrong_shape_is_an_internal_error(client, uri):
    client.open(uri, CONTROLLER)
    position = client.at(uri, 'to="R|un')
    params = {
        "textDocument": {"uri": uri},
        "position": position,
        "positions": [position],
        "range": client.range_of(uri, "Run"),
        "context": {"only": ["quickfix"], "includeDeclaration": True},
        "color": {"red": 1, "green": 1, "blue": 1, "alpha": 1},
        "item": {"uri": uri, "name": "Run"},
        "data": uri,
        **{name: "}" for name in ["newName", "ch", "query"]},
    }
    features = """completion hover signatureHelp definition typeDefinition implementation references
        documentHighlight colorPresentation rangeFormatting onTypeFormatting prepareRename rename inlayHint
        selectionRange prepareCallHierarchy semanticTokens/range linkedEditingRange diagnostic codeAction"""
    methods = [f"textDocument/{name}" for name in features.split()]
    for method in [*methods, "callHierarchy/incomingCalls", "codeLens/resolve", "workspace/symbol"]:
        requests = [{"id": 0, "method": method, "params": each} for each in damaged(params)]
        client.send(*requests)
        codes = {client.next_reply().get("error", {}).get("code") for _ in requests}
        assert codes - {REQUEST_FAILED} == {None, INVALID_PARAMS}, method
