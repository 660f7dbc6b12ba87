"""The requests behind the Test Explorer and "Save as Test"."""

import json

import pytest
from documents import text_in
from lsp_client import Refused, edits_by_uri

from docs import copy_of_examples

TICK = {"dt": 1 / 60}
WALK = [TICK, {**TICK, "set": {"Speed": 2}}, *[TICK] * 10, {**TICK, "set": {"Jumped": True}}, TICK]


@pytest.fixture
def game(tmp_path):
    return copy_of_examples(tmp_path)


@pytest.fixture
def controller(client, game):
    return client.open(game / "assets/anim/player.aectrl")


@pytest.fixture
def tests(client, game):
    return client.open(game / "tests/player.aetest")


def test_tests_run_on_unsaved_text(client, controller, tests):
    listed = client.ask_own("tests", tests)
    assert text_in(client.texts[tests], listed[1]["range"]).startswith('test "a crouch ends any gait" {\n')
    results = client.ask_own("runTests", tests)["results"]
    assert [(each["name"], each["status"]) for each in results] == [
        (each["name"], "passed") for each in listed
    ]

    client.replace(controller, "op=gt value=4", "op=gt value=9")
    answer = client.ask_own("runTests", tests, names=[listed[0]["name"]], withTraces=True)
    [result] = answer["results"]
    assert result["status"] == "failed"
    assert text_in(client.texts[tests], result["range"]) == 'expect "Run"'
    assert (len(result["trace"]), result["trace"][1]["set"]) == (37, {"Speed": 2})
    assert answer["controller"]["uri"] == controller
    [taken] = [answer["controller"]["transitions"][index] for index in result["taken"]]
    assert text_in(client.texts[controller], taken).startswith('transition "Idle" to="Walk"')


def test_errors_fail_every_test(client, controller, tests):
    client.replace(controller, 'entry="Idle"', 'entry="Idel"')
    answer = client.ask_own("runTests", tests)
    assert answer["errors"].startswith("player.aectrl:2: ")
    assert {result["status"] for result in answer["results"]} == {"failed"}
    with pytest.raises(Refused, match="not a file of tests"):
        client.ask_own("runTests", controller)


def test_a_run_holds_nothing_up_and_can_be_cancelled(client, tests):
    hours = "".join(f'test "{number}" {{\n wait seconds=3600 {{}}\n}}\n' for number in range(300))
    client.replace(tests, '  test "a crouch', hours + '  test "a crouch')
    assert client.ask_own("runTests", tests, names=[])["results"] == []
    client.send({"id": "long", "method": "aetext/runTests", "params": {"textDocument": {"uri": tests}}})
    assert len(client.ask_own("tests", tests)) > 300
    client.notify("$/cancelRequest", {"id": "long"})
    assert client.next_reply()["error"]["code"] == -32800
    [result] = client.ask_own("runTests", tests, names=["a crouch ends any gait"])["results"]
    assert result["status"] == "passed"


def test_a_run_is_saved_among_the_tests_of_its_controller(client, controller, tests):
    saved = client.ask_own("saveAsTest", controller, trace=WALK, name='a "hop"')
    assert saved["uri"] == tests
    text = client.edited(tests, edits_by_uri(saved["edit"])[tests])
    steps = [line.strip().removesuffix(" {}") for line in text[text.index('test "a \\"hop') :].splitlines()]
    assert steps[1:-2] == [
        *("wait ticks=1", 'expect "Idle"', 'set "Speed" value=2', "wait ticks=1", 'expect "Walk"'),
        *(
            "wait ticks=10",
            'press "Jumped"',
            "wait ticks=1",
            'expect "Jump"',
            "wait ticks=1",
            'expect "Jump"',
        ),
    ]


def test_the_first_saved_run_makes_a_file_that_passes(aetext, client, game, controller):
    (game / "tests/player.aetest").write_text('tests version=1 controller="other.aectrl" {}')
    made = game / "tests/player_2.aetest"
    create, fill = client.ask_own("saveAsTest", controller, trace=WALK)["edit"]["documentChanges"]
    assert (create["kind"], create["uri"]) == ("create", made.as_uri())
    made.write_text(fill["edits"][0]["newText"])
    [result] = json.loads(aetext("test", "--format", "json", str(made)).stdout)
    assert (result["name"], result["status"]) == ("a run", "passed")


@pytest.mark.parametrize(
    ("params", "reason"),
    [
        ({"name": "a crouch ends any gait"}, "already has a test"),
        ({"name": " "}, "needs a name"),
        ({"trace": []}, "Nothing has been played"),
        ({"trace": [{"dt": 1}]}, "60 ticks a second"),
        ({"trace": [{**TICK, "set": {"Sped": 1}}]}, "no param"),
        ({"trace": [{**TICK, "set": {"Speed": "fast"}}]}, "Speed"),
        ({"trace": [{**TICK, "play": "Fly"}]}, "no state"),
    ],
)
def test_what_cannot_be_saved_is_refused(client, controller, params, reason):
    with pytest.raises(Refused, match=reason):
        client.ask_own("saveAsTest", controller, **{"trace": WALK, **params})
