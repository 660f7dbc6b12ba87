"""Input of any size and shape gets an answer."""

import re
from pathlib import Path

import pytest
from documents import CONTROLLER, large_controller, write_files

MEBIBYTE = 1 << 20
COUNT = 5000


def controller_of(members):
    return 'controller {\n  param "P" kind=int {}\n  state "A" {}\n' + "".join(members) + "}\n"


SHAPES = {
    "one long line": lambda: large_controller(COUNT).replace("\n", " "),
    "misspelt names": lambda: large_controller(COUNT).replace('to="S', 'to="Z'),
    "any transitions": lambda: controller_of(
        f'  transition "any" to="A" {{ cond "P" op=eq value={index} {{}} }}\n' for index in range(COUNT)
    ),
    "open brackets": lambda: controller_of(f'  state "S{index}" pos=[1, {{}}\n' for index in range(COUNT)),
    "open braces": lambda: controller_of(f'  state "S{index}" {{\n' for index in range(COUNT)),
    "open quotes": lambda: '"\n' * COUNT,
    "deep blocks": lambda: "a {" * 100_000,
}


def found_by_check(findings, tmp_path, text):
    write_files(tmp_path, {"big.aectrl": text})
    return findings("big.aectrl")


def peak_mebibytes(client):
    status = Path(f"/proc/{client.process.pid}/status")
    if not status.exists():
        pytest.skip("this system does not tell a process's memory")
    return int(re.search(r"Vm(?:HWM|RSS):\s*(\d+)", status.read_text())[1]) / 1024


def test_a_file_over_64_mebibytes_gets_one_limit_error(findings, tmp_path):
    found = found_by_check(findings, tmp_path, CONTROLLER + " " * (64 * MEBIBYTE))
    assert [(each["severity"], each["code"]) for each in found] == [("error", "limit")]


def test_a_buffer_over_64_mebibytes_gets_the_same_and_recovers(client, uri):
    assert client.codes(client.open(uri, CONTROLLER + " " * (64 * MEBIBYTE))) == ["limit"]
    client.change(uri, {"text": CONTROLLER})
    assert client.codes(uri) == []


@pytest.mark.parametrize("opener", ["a {", "x=[", "x={"])
def test_nesting_past_256_gets_a_limit_error(client, uri, opener):
    text = "controller { " + ("x=" + "[" * 300 if opener == "x=[" else opener * 300)
    assert "limit" in client.codes(client.open(uri, text))


def test_a_message_over_256_mebibytes_is_refused_without_being_kept(client, uri):
    client.catch_up()
    before = peak_mebibytes(client)
    client.send_bytes(b"Content-Length: %d\r\n\r\n" % (257 * MEBIBYTE))
    assert "256 MiB" in client.next_reply()["error"]["message"]
    for _ in range(257):
        client.send_bytes(b" " * MEBIBYTE)
    assert client.codes(client.open(uri, CONTROLLER)) == []
    assert peak_mebibytes(client) < before + 50


def test_a_length_that_is_a_lie_costs_no_later_message(client, uri):
    client.send_bytes(b"Content-Length: 99999999999999999999999\r\n\r\n")
    assert "256 MiB" in client.next_reply()["error"]["message"]
    assert client.codes(client.open(uri, CONTROLLER)) == []


def test_at_most_1000_diagnostics_with_errors_first_and_one_that_says_so(client, uri):
    hints = [f'  param "Unused{index}" kind=int {{}}\n' for index in range(700)]
    errors = [f'  transition "A" to="Missing{index}" {{}}\n' for index in range(700)]
    codes = client.codes(client.open(uri, controller_of(hints + errors)))
    assert (len(codes), codes.count("ANC002"), codes.count("too-many-problems")) == (1001, 700, 1)


@pytest.mark.parametrize("shape", SHAPES)
def test_every_whole_file_request_answers_for_any_shape(client, uri, shape):
    client.open(uri, SHAPES[shape]())
    assert len(client.diagnostics(uri)) <= 1001
    for method in [
        "semanticTokens/full",
        "foldingRange",
        "codeLens",
        "documentLink",
        "documentColor",
        "formatting",
    ]:
        assert client.ask(method, uri) is not None


@pytest.mark.parametrize("direction", [1, -1])
def test_a_change_to_every_line_in_one_batch(client, uri, direction):
    client.open(uri, large_controller(COUNT))
    starts = [{"line": line, "character": 0} for line in range(2 * COUNT)][::direction]
    changes = [{"range": {"start": start, "end": start}, "text": " "} for start in starts]
    client.notify("textDocument/didChange", {"textDocument": {"uri": uri}, "contentChanges": changes})
    members = client.ask("documentSymbol", uri)[0]["children"]
    assert [member["range"]["start"]["character"] for member in members] == [3] * (2 * COUNT - 1)


def test_a_chain_of_50000_states_overflows_no_stack(findings, tmp_path):
    chain = large_controller(50_000).replace(" exitTime=1", "")
    looped = chain[: chain.rindex("}")] + '  transition "S49999" to="S0" {}\n}\n'
    assert [each for each in found_by_check(findings, tmp_path, chain) if each["severity"] == "error"] == []
    assert "ANC005" in [each["code"] for each in found_by_check(findings, tmp_path, looped)]
