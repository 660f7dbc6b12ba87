"""The server over every kind of stdin and stdout, and the ways in which it must end."""

import os
import socket
import subprocess
import sys

import pytest
from documents import MISSPELT, large_controller, position_of
from lsp_client import AETEXT, CAPABILITIES, PATIENCE, ROOT, edits_by_uri, frame, take_message

URI = "untitled:Untitled-1"
SESSION = [
    {"id": 1, "method": "initialize", "params": {"capabilities": CAPABILITIES}},
    {
        "method": "textDocument/didOpen",
        "params": {"textDocument": {"uri": URI, "version": 1, "text": MISSPELT}},
    },
    {"id": 2, "method": "textDocument/diagnostic", "params": {"textDocument": {"uri": URI}}},
]
SESSION_BYTES = b"".join(map(frame, SESSION))
ENDING = frame({"id": 3, "method": "shutdown"}) + frame({"method": "exit"})


def assert_answered(replies):
    assert [reply["id"] for reply in replies[:2]] == [1, 2]
    assert "ANC002" in [found["code"] for found in replies[1]["result"]["items"]]


def messages_in(output):
    buffer = bytearray(output)
    messages = list(iter(lambda: take_message(buffer), None))
    assert not buffer
    return messages


def ask_for_much(client, times):
    client.open(URI, large_controller(500))
    request = {"method": "textDocument/documentSymbol", "params": {"textDocument": {"uri": URI}}}
    client.send(*({"id": f"outline {index}", **request} for index in range(times)))


def test_byte_by_byte_over_a_pipe_that_stays_open(launch):
    client = launch("--stdio")
    for index in range(len(SESSION_BYTES)):
        client.send_bytes(SESSION_BYTES[index : index + 1])
    assert_answered([client.next_reply(), client.next_reply()])


def test_streams_that_do_not_block(launch):
    client = launch(preexec_fn=lambda: (os.set_blocking(0, False), os.set_blocking(1, False))).initialize()
    ask_for_much(client, 3)
    assert [len(client.next_reply()["result"][0]["children"]) for _ in range(3)] == [999] * 3


def test_a_socket_as_node_gives_one():
    ours, theirs = socket.socketpair()
    with ours, subprocess.Popen([AETEXT, "lsp"], stdin=theirs, stdout=theirs) as server:
        theirs.close()
        ours.settimeout(PATIENCE)
        ours.sendall(SESSION_BYTES + ENDING)
        assert_answered(messages_in(b"".join(iter(lambda: ours.recv(1 << 16), b""))))
    assert server.returncode == 0


@pytest.mark.parametrize(("ending", "code"), [(ENDING, 0), (b"", 1), (b"Content-Length: 99\r\n\r\n{", 1)])
def test_regular_files_are_answered_in_full(tmp_path, ending, code):
    (tmp_path / "in").write_bytes(SESSION_BYTES + ending)
    with open(tmp_path / "in", "rb") as source, open(tmp_path / "out", "wb") as sink:
        assert subprocess.run([AETEXT, "lsp"], stdin=source, stdout=sink, timeout=PATIENCE).returncode == code
    assert_answered(messages_in((tmp_path / "out").read_bytes()))


def test_a_request_that_waits_for_the_index_is_answered_before_the_exit():
    path = ROOT / "examples" / "assets" / "anim" / "player.aectrl"
    text = path.read_text()
    document = {"uri": path.as_uri(), "version": 1, "text": text}
    rename = {"textDocument": document, "position": position_of(text, text.index("Speed")), "newName": "Pace"}
    messages = [
        SESSION[0],
        {"method": "textDocument/didOpen", "params": {"textDocument": document}},
        {"id": 2, "method": "textDocument/rename", "params": rename},
    ]
    stream = b"".join(map(frame, messages)) + ENDING
    done = subprocess.run([AETEXT, "lsp"], input=stream, capture_output=True, timeout=PATIENCE)
    [edit] = [reply["result"] for reply in messages_in(done.stdout) if reply.get("id") == 2]
    edited = sorted(uri.rsplit("/")[-1] for uri in edits_by_uri(edit))
    assert edited == ["player.aectrl", "player.aes", "player.aetest"]
    assert done.returncode == 0


@pytest.mark.parametrize("method", ["inlayHint", "documentLink"])
def test_a_client_that_asks_only_once_gets_the_names_of_the_project(method):
    path = ROOT / "examples" / "assets" / "anim" / "player.aectrl"
    text = path.read_text()
    document = {"uri": path.as_uri(), "version": 1, "text": text}
    whole = {"start": position_of(text, 0), "end": position_of(text, len(text))}
    messages = [
        {"id": 1, "method": "initialize", "params": {"capabilities": {}}},
        {"method": "textDocument/didOpen", "params": {"textDocument": document}},
        {"id": 2, "method": f"textDocument/{method}", "params": {"textDocument": document, "range": whole}},
    ]
    stream = b"".join(map(frame, messages)) + ENDING
    done = subprocess.run([AETEXT, "lsp"], input=stream, capture_output=True, timeout=PATIENCE)
    [found] = [reply["result"] for reply in messages_in(done.stdout) if reply.get("id") == 2]
    assert "walk.aeanim" in str(found)


def test_it_exits_when_its_input_ends(client):
    client.catch_up()
    client.process.stdin.close()
    assert client.exit_code() == 1


@pytest.mark.native_only("Node learns of a closed pipe only by writing to it")
@pytest.mark.parametrize("requests", [0, 1])
def test_it_exits_when_its_output_breaks(client, requests):
    client.catch_up()
    client.send(*[{"id": 9, "method": "dance"}] * requests)
    client.process.stdout.close()
    assert client.exit_code() == 1


def test_it_exits_when_a_reply_cannot_be_written(client):
    client.catch_up()
    client.process.stdout.close()
    client.send({"id": 9, "method": "dance"})
    assert client.exit_code() == 1


@pytest.mark.parametrize("told_by", ["initialize", "--clientProcessId N", "--clientProcessId=N"])
def test_it_exits_when_the_editor_dies(launch, told_by):
    with subprocess.Popen([sys.executable, "-c", "input()"], stdin=subprocess.PIPE) as editor:
        if told_by == "initialize":
            client = launch().initialize(processId=editor.pid)
        else:
            client = launch(*told_by.replace("N", str(editor.pid)).split()).initialize()
        client.catch_up()
        editor.kill()
    assert client.exit_code() == 1


def test_it_keeps_reading_while_the_client_does_not(client):
    ask_for_much(client, 5)
    # Far more than a pipe holds, so this returns only if the server goes on reading.
    client.notify("$/padding", {"text": " " * 2_000_000})
    assert [client.next_reply()["id"] for _ in range(5)] == [f"outline {index}" for index in range(5)]


def test_it_exits_though_the_client_never_reads(client):
    ask_for_much(client, 5)
    client.process.stdin.close()
    assert client.exit_code() == 1
