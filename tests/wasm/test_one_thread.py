"""The server of the npm package, AETEXT, which has no thread for its jobs."""

import time
from pathlib import Path

import pytest
from documents import MISSPELT
from lsp_client import AETEXT, Client

from docs import copy_of_examples


@pytest.fixture
def game(tmp_path):
    return copy_of_examples(tmp_path)


@pytest.fixture
def client(game):
    server = Client()
    yield server.initialize(game)
    server.stop()


def test_one_long_job_lets_keystrokes_and_its_cancellation_through(client, game):
    tests = client.open(game / "tests/player.aetest")
    client.replace(
        tests, '  test "a crouch', 'test "long" {' + "wait seconds=3600 {}\n" * 9 + '}\ntest "a crouch'
    )
    run = {"textDocument": {"uri": tests}}
    assert client.request("aetext/runTests", {**run, "names": []})["results"] == []

    client.send({"id": "long", "method": "aetext/runTests", "params": {**run, "names": ["long"]}})
    # Or else the next messages may be served before the job begins. It takes far longer than this.
    time.sleep(0.02)
    assert "ANC002" in client.codes(client.open("untitled:1", MISSPELT))
    client.notify("$/cancelRequest", {"id": "long"})
    assert client.next_reply()["error"]["code"] == -32800
    [result] = client.request("aetext/runTests", {**run, "names": ["a crouch ends any gait"]})["results"]
    assert result["status"] == "passed"


def test_a_code_links_to_the_page_in_the_package(client):
    [error] = client.diagnostics(client.open("untitled:1", MISSPELT))
    page = Path(AETEXT).parent / "docs/diagnostics.md"
    assert error["codeDescription"]["href"] == page.as_uri() + "#anc002"
