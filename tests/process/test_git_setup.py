"""`aetext git-setup`, and what real git does with the lines that it writes."""

import shutil

import pytest
from git_repository import Repository
from lsp_client import AETEXT

STATES = 'controller version=1 {\n  state "Idle" {}\n%s}\n'


@pytest.fixture
def repository(tmp_path):
    return Repository(tmp_path / "my gäme")


def attributes_of(repository, path):
    lines = repository.run("git", "check-attr", "merge", "diff", "--", path).stdout.splitlines()
    return [line.rpartition(" ")[2] for line in lines]


def test_claims_every_format_and_can_run_twice(repository):
    (repository.root / "deep").mkdir()
    first = repository.run("aetext", "git-setup", cwd=repository.root / "deep")
    assert "merge.aetext.driver" in first.stdout and "*.aescene merge=aetext diff=aetext" in first.stdout
    for path in ["a.aectrl", "deep/b.aeanim", "c.aeprefab", "d.png.meta", "deep/project.aego", "e.aetest"]:
        assert attributes_of(repository, path) == ["aetext", "aetext"]
    assert attributes_of(repository, "f.aes") == ["unspecified", "unspecified"]

    before = repository.read(".gitattributes"), repository.read(".git/config")
    assert repository.run("aetext", "git-setup").stdout.count("already") == 2
    assert (repository.read(".gitattributes"), repository.read(".git/config")) == before
    assert not (repository.root.parent / ".gitconfig").exists()


def test_keeps_the_users_lines_and_line_ends(repository):
    repository.write(".gitattributes", "* text=auto\r\n*.png binary")
    repository.run("aetext", "git-setup")
    text = repository.read(".gitattributes")
    assert text.startswith("* text=auto\r\n*.png binary\r\n*.aectrl ")
    assert text.count("\n") == text.count("\r\n")


def test_a_driver_that_the_user_chose_still_wins(repository):
    own = "# Too large.\nbaked/*.aescene -merge\n*.aetable merge=union\n"
    repository.write(".gitattributes", own)
    assert "how to merge *.aetable." in repository.run("aetext", "git-setup").stdout
    assert repository.read(".gitattributes").endswith(own)
    assert attributes_of(repository, "baked/a.aescene")[0] == "unset"
    assert attributes_of(repository, "a.aescene")[0] == "aetext"


def test_leaves_another_tools_meta_files(repository):
    repository.write("unity/a.png.meta", "fileFormatVersion: 2\nguid: 1\n")
    assert "another tool's" in repository.run("aetext", "git-setup").stdout
    assert attributes_of(repository, "unity/a.png.meta")[0] == "unspecified"
    assert attributes_of(repository, "a.aectrl.meta")[0] == "aetext"


def test_in_a_worktree(repository, tmp_path):
    repository.commit({"a.txt": ""})
    repository.run("git", "worktree", "add", tmp_path / "other")
    repository.run("aetext", "git-setup", cwd=tmp_path / "other")
    assert (tmp_path / "other/.gitattributes").exists() and not (repository.root / ".gitattributes").exists()
    assert "aetext merge" in repository.read(".git/config")


def test_refusals_change_nothing(repository, tmp_path):
    repository.environment["GIT_CEILING_DIRECTORIES"] = str(tmp_path.parent)
    assert "git repository" in repository.run("aetext", "git-setup", cwd=tmp_path, status=2).stderr
    (repository.root / ".gitattributes").write_text("* text\n", encoding="utf-16")
    assert "UTF-16" in repository.run("aetext", "git-setup", status=2).stderr
    assert "aetext" not in repository.read(".git/config")
    if AETEXT.endswith(".js"):
        (tmp_path / "node").symlink_to(shutil.which("node"))
    repository.environment["PATH"] = str(tmp_path)
    assert "cannot run git" in repository.run(AETEXT, "git-setup", status=2).stderr


@pytest.mark.native_only("it copies the program alone")
@pytest.mark.parametrize("replacement", [None, 'test "$1" = --version', 'test "$1" = --version || kill $$'])
def test_no_side_is_lost_when_the_program_is_gone_or_fails(repository, tmp_path, replacement):
    program = repository.set_up_with_copy_in(tmp_path / "tools")
    program.unlink()
    if replacement:
        program.write_text(f"#!/bin/sh\n{replacement}\n")
        shutil.copymode(AETEXT, program)
    repository.diverge(
        "a.aectrl", STATES % "", STATES % '  state "Ours" {}\n', STATES % '  state "Theirs" {}\n'
    )
    assert '+  state "Ours" {}' in repository.run("git", "diff", "HEAD~").stdout
    repository.run("git", "merge", "topic", status=1)
    assert all(part in repository.read("a.aectrl") for part in ["<<<<<<<", "Ours", "Theirs"])
