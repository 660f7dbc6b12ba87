"""`aetext merge`, and "Merge both sides" in the editor."""

import re
from random import Random

import pytest
from random_edits import are_independent, blocks_of, edit_at_random, edited, parse
from sample_game import RONIN

SUFFIXES = [".aectrl", ".aescene", ".aeprefab", ".aeanim", ".aego", ".meta"]
CONFLICT = re.compile(r"^<{7} ours\r?\n(.*?)^={7}\r?\n(.*?)^>{7} theirs\r?\n", re.MULTILINE | re.DOTALL)
LAYOUTS = [
    lambda text: text,
    lambda text: text.replace("\n", "\r\n"),
    lambda text: text.replace("  ", "\t"),
    lambda text: re.sub(r"\n *", " ", text),
]
BASE = 'controller version=1 {\n  state "Idle" {}\n}\n'


def with_states(*lines):
    return BASE[:-2] + "".join(f"  {line}\n" for line in lines) + "}\n"


@pytest.fixture
def merge(aetext, tmp_path):
    def run(*texts, options=()):
        for name, text in zip(["base", "ours", "theirs"], texts, strict=False):
            (tmp_path / name).write_bytes(text.encode())
        done = aetext("merge", *options, "base", "ours", "theirs")
        return done.returncode, (tmp_path / "ours").read_bytes().decode(), done.stderr

    return run


def random_base(random):
    suffix = random.choice(SUFFIXES[:3] * 2 + SUFFIXES)
    return parse(random.choice(sorted(RONIN.rglob(f"*{suffix}"))).read_text(encoding="utf-8"))


def priorities(root):
    return [move.meaning() for move in blocks_of(root, "transition")]


def check_random_merge(merge, seed):
    random = Random(seed)
    base = random_base(random)
    (ours, our_edits), (theirs, their_edits) = edit_at_random(base, random), edit_at_random(base, random)
    texts = [random.choice(LAYOUTS)(tree.text()) for tree in (base, ours, theirs)]
    status, text, errors = merge(*texts)

    assert status == (1 if CONFLICT.search(text) else 0), seed
    assert (status == 1) == (": conflict: " in errors), seed
    assert [edit.trace for edit in our_edits + their_edits if edit.trace not in text] == [], seed
    views = [parse(CONFLICT.sub(side, text)) for side in (r"\1", r"\2")]
    if are_independent(our_edits, their_edits):
        # Edits of different things can still do harm together.
        assert all(re.search("both sides, |now uses", line) for line in errors.splitlines()), seed
        assert status == 1 or views[0].meaning() == edited(base, our_edits + their_edits).meaning(), seed
    for side in (ours, theirs) if status == 0 else ():
        result, own = priorities(views[0]), priorities(side)
        assert [move for move in result if move in own] == [move for move in own if move in result], seed
    return status


def test_random_edits_of_both_sides_are_all_in_the_result(merge):
    assert {check_random_merge(merge, seed) for seed in range(80)} == {0, 1}


def test_an_unchanged_side_gives_the_other_byte_for_byte(merge):
    for seed in range(15):
        random = Random(seed)
        tree = random_base(random)
        base, changed = tree.text(), random.choice(LAYOUTS)(edit_at_random(tree, random)[0].text())
        assert merge(base, base, changed) == (0, changed, ""), seed
        assert merge(base, changed, base) == (0, changed, ""), seed
        # Another layout is no change either.
        assert merge(base, changed, base.replace("  ", "   ") + "\n") == (0, changed, ""), seed


def test_a_conflict_is_told_with_the_files_name_and_gits_marker_size(merge):
    ours, theirs = with_states('state "Run" speed=2 {}'), with_states('state "Run" speed=3 {}')
    options = ["--path=hero.aectrl", "--marker-size=9"]
    status, text, errors = merge(with_states('state "Run" {}'), ours, theirs, options=options)
    assert (status, text.splitlines()[2]) == (1, "<<<<<<<<< ours")
    assert errors == (
        'hero.aectrl:3: conflict: Both sides changed `speed` of state "Run": '
        "it is 2 in ours, and 3 in theirs.\n"
    )


def test_what_does_not_parse_is_merged_line_by_line(merge):
    base = with_states('state "A" {}', 'state "B" {}', 'state "C" {}')
    ours = base.replace('"A" {}', '"A" {')
    status, text, errors = merge(base, ours, base.replace('"C"', '"D"'))
    assert (status, text) == (0, ours.replace('"C"', '"D"'))
    assert "ours has a syntax error on line 3" in errors

    status, text, _ = merge(base, ours, base.replace('"A"', '"D"'))
    assert (status, CONFLICT.findall(text)) == (1, [('  state "A" {\n', '  state "D" {}\n')])


def test_trouble_leaves_ours_as_it_was(merge, tmp_path):
    assert merge("\0a", "\0b", "\0c")[:2] == (2, "\0b")
    assert merge(BASE, BASE, "x {}", options=["--marker-size=0"])[:2] == (2, BASE)
    (tmp_path / "base").unlink()
    status, _, errors = merge()
    assert status == 2 and "cannot read base" in errors


def conflicted(ours, theirs, rest=BASE):
    return f"{rest[:-2]}<<<<<<< HEAD\n  {ours}\n=======\n  {theirs}\n>>>>>>> topic\n}}\n"


def merge_both_sides(client, uri, text, **versions):
    client.open(uri, text)
    return client.edited(uri, client.ask_own("mergeBothSides", uri, **versions))


def test_the_editor_merges_gits_versions(client, uri):
    text = conflicted('state "A" {}', 'state "B" {}')
    versions = {"base": BASE, "ours": with_states('state "A" {}'), "theirs": with_states('state "B" {}')}
    merged = merge_both_sides(client, uri, text.replace("\n", "\r\n"), conflicted=text, **versions)
    assert merged == with_states('state "A" {}', 'state "B" {}').replace("\n", "\r\n")


def test_the_editor_keeps_edits_made_since_and_still_follows_renames(client, uri):
    base = with_states('state "Roll" pos=[1, 2] {}')
    renamed = base.replace("Roll", "Dodge")
    added = 'state "A" {}', 'transition "Idle" to="Roll" {}'
    versions = {
        "base": base,
        "ours": f"{renamed[:-2]}  {added[0]}\n}}\n",
        "theirs": f"{base[:-2]}  {added[1]}\n}}\n",
        "conflicted": conflicted(*added, renamed),
    }
    text = (
        versions["conflicted"]
        .replace('"Idle" {}', '"Idle" speed=2 {}')
        .replace('"Roll" {}', '"Roll" exitTime=1 {}')
    )
    assert merge_both_sides(client, uri, text, **versions).splitlines()[1:-1] == [
        '  state "Idle" speed=2 {}',
        '  state "Dodge" pos=[1, 2] {}',
        '  state "A" {}',
        '  transition "Idle" to="Dodge" exitTime=1 {}',
    ]
