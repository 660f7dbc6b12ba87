"""A clean result means that the files were checked: links, `exclude`, and files that cannot be read."""

import shutil

import pytest
from documents import CONTROLLER, LFS_POINTER, MISSPELT, write_files
from sample_game import ART, CHANGED, CREATED, DELETED, RUN, meta, report

from docs import replace_in


def faults(findings, *paths, **options):
    return [each for each in findings(*paths, **options) if each["severity"] != "hint"]


def codes(findings, *paths, **options):
    return [(each["file"], each["code"]) for each in faults(findings, *paths, **options)]


def test_art_that_is_an_lfs_pointer_is_named(aetext, findings, game):
    write_files(game, {"assets/fox.aeart": LFS_POINTER, "assets/fox.aeart.meta": meta(ART)})
    assert codes(findings, ".", cwd=game) == [("assets/fox.aeart", "unchecked")]
    assert aetext("check", "--strict", "--fix", game).returncode == 1
    assert "aeart" not in aetext("fmt", game).stderr
    assert (game / "assets/fox.aeart").read_text() == LFS_POINTER

    sprites = ", ".join(f'asset("{digit * 32}")' for digit in "12")
    write_files(game, {"assets/clips/run.aeanim": f'anim length=1 {{ frames "" {{ sprites=[{sprites}] }} }}'})
    [found] = faults(findings, game / "assets/clips/run.aeanim")
    assert found["code"] == "unchecked"
    assert "assets/fox.aeart may hold this id, but is a Git LFS pointer" in found["message"]


@pytest.mark.parametrize(
    ("broken", "checked", "text"),
    [
        ("project.aego", "assets/clips/run.aeanim", 'anim length=1 { event t=0 name="Zap" {} }'),
        (
            "assets/hero.aectrl",
            "scripts/hero.aes",
            'package game\nscript Hero {\n func Update() {\n node.Get<Animator>().Play("Fly")\n }\n}\n',
        ),
    ],
)
def test_a_name_that_a_broken_file_may_declare_is_unchecked(findings, game, broken, checked, text):
    write_files(game, {broken: (game / broken).read_text()[:-2], checked: text})
    [found] = faults(findings, game / checked)
    assert found["code"] == "unchecked"
    assert f"{(game / broken).name} has a syntax error" in found["message"]


def test_one_broken_prefab_gives_one_unchecked_warning(aetext, findings, ronin):
    replace_in(ronin / "prefabs/ronin.aeprefab", "maxSpeed=9", "maxSpeed=,9")
    files = {file for file, code in codes(findings, ronin) if code == "unchecked"}
    assert len(files) > 30
    printed = aetext("check", ronin).stdout
    assert printed.count("gave up") == 1
    assert f"leaves {len(files) - 1} other files unchecked" in printed


@pytest.mark.parametrize("project", [None, "game/project.aego"])
@pytest.mark.parametrize("folder", ["game/anim", "game/assets/anim"])
@pytest.mark.parametrize("store", ["store", "game/store", "game/.store", "game/assets/store"])
def test_a_linked_file_is_checked_by_the_name_of_its_link(findings, tmp_path, project, folder, store):
    write_files(tmp_path, {f"{store}/real.aectrl": MISSPELT, project or "notes.txt": "project {}"})
    (tmp_path / folder).mkdir(parents=True)
    (tmp_path / folder / "hero.aectrl").symlink_to(tmp_path / store / "real.aectrl")
    assert codes(findings, folder) == [(f"{folder}/hero.aectrl", "ANC002")]
    assert [code for _, code in codes(findings, ".")] == ["ANC002"]


def test_a_link_that_leads_nowhere_is_no_success(aetext, tmp_path):
    for name in ("hero.aectrl", ".#hero.aectrl", "notes.txt"):
        (tmp_path / name).symlink_to("gone")
    done = aetext("check", ".")
    assert (done.returncode, done.stderr) == (
        2,
        "aetext: cannot read hero.aectrl: no such file or directory\n",
    )


@pytest.mark.parametrize("store", ["../store", "store", ".store"])
@pytest.mark.parametrize("names", [["run.aeanim"], ["run.aeanim", "run.aeanim.meta"]])
def test_a_linked_asset_has_its_id_while_the_link_is_there(findings, launch, game, store, names):
    (game / store).mkdir()
    links = [game / "assets/clips" / name for name in names]
    for link in links:
        link.symlink_to(link.rename(game / store / link.name))
    assert codes(findings, game) == []

    client = launch().initialize(game)
    hero = client.open(game / "assets/hero.aectrl")
    assert client.codes(hero) == []
    for link in links:
        link.unlink()
    report(client, *((link, DELETED) for link in links))
    assert client.codes(hero) == ["ANC004"]
    for link in links:
        link.symlink_to(game / store / link.name)
    report(client, *((link, CREATED) for link in links))
    assert client.codes(hero) == []


@pytest.mark.parametrize("store", ["../store", "store", ".store"])
def test_the_ids_in_a_linked_folder_are_missing_and_the_message_says_why(findings, game, store):
    (game / "assets/clips").symlink_to((game / "assets/clips").rename(game / store))
    [found] = faults(findings, game)
    assert found["code"] == "ANC004"
    assert "linked folder" in found["message"]
    assert "assets/clips" in found["message"]


def test_an_id_outside_the_asset_folders_is_missing_and_the_message_says_why(findings, game):
    (game / "assets/clips").rename(game / "clips")
    [found] = faults(findings, game)
    assert "clips/run.aeanim has it, but the engine looks only in assets" in found["message"]


def test_exclude_leaves_files_out_of_a_walk_but_not_those_that_are_named(aetext, findings, tmp_path):
    config = '{"exclude": ["build", "**/*.gen.aectrl"]}'
    broken = ["a.aectrl", "anim/b.gen.aectrl", "build/game/c.aectrl", "build/game/d.gen.aectrl"]
    write_files(tmp_path, dict.fromkeys(broken, MISSPELT) | {"aetext.json": config})
    write_files(tmp_path, {"build/game/aetext.json": "{}", "build/e.aectrl": CONTROLLER.replace("  ", "\t")})
    assert codes(findings, ".") == [("a.aectrl", "ANC002")]
    assert codes(findings, "anim") == []
    assert codes(findings, "anim/b.gen.aectrl") == [("anim/b.gen.aectrl", "ANC002")]
    assert codes(findings, "build") == [("build/game/c.aectrl", "ANC002")]
    assert aetext("fmt", "--check", ".").returncode == 0


def test_an_excluded_asset_keeps_its_id(findings, game):
    flawed = 'anim length=1 { event t=0 name="Undeclared" {} }'
    write_files(game, {"aetext.json": '{"exclude": ["assets/clips"]}', "assets/clips/run.aeanim": flawed})
    assert RUN in (game / "assets/hero.aectrl").read_text()
    assert codes(findings, game) == []


def test_the_editor_lists_no_problems_in_excluded_files(editor, game):
    def listed():
        items = editor.request("workspace/diagnostic", {"previousResultIds": []})["items"]
        return [item["uri"].rsplit("/", 1)[1] for item in items if item["items"]]

    shutil.copytree(game, game / "build")
    write_files(game, {"build/assets/bad.aedata": "data {"})
    report(editor, (game / "build", CREATED))
    assert listed() == ["bad.aedata"]
    write_files(game, {"aetext.json": '{"exclude": ["build"]}'})
    report(editor, (game / "aetext.json", CHANGED))
    assert listed() == []
    assert editor.codes(editor.open(game / "build/assets/bad.aedata")) == ["syntax"]


@pytest.mark.parametrize(
    ("config", "says"),
    [
        ('// Ours\n{"ignore": []}', "no comments"),
        ('{"ignore": [ /* none */ ]}', "no comments"),
        ('{"ignore": [], # none\n "exclude": []}', "no comments"),
        ('{"ignore": []} // end', "no comments"),
        ('{"exclude": ["build",\n]}', "trailing comma"),
        ('{"exclude": "build"}', "list of patterns"),
        ('{"exclude": [""]}', "a pattern"),
    ],
)
def test_a_mistake_in_the_config_is_called_by_its_name(findings, tmp_path, config, says):
    write_files(tmp_path, {"aetext.json": config, "a.aectrl": CONTROLLER})
    [found] = faults(findings, ".")
    assert (found["code"], says in found["message"]) == ("bad-config", True)
