import json
import shutil
import subprocess

import pytest
from lsp_client import AETEXT, PATIENCE, Client
from sample_game import RONIN, WATCHING, write_game


def pytest_runtest_setup(item):
    mark = item.get_closest_marker("native_only")
    if mark and AETEXT.endswith(".js"):
        pytest.skip(f"not for the npm package: {mark.args[0]}")


@pytest.fixture
def launch():
    """Starts servers that are not yet initialized, and ends them after the test."""
    clients = []

    def start(*arguments, **options):
        clients.append(Client(arguments, **options))
        return clients[-1]

    yield start
    for client in clients:
        client.stop()


@pytest.fixture
def client(launch, tmp_path):
    """An initialized server whose workspace is the test's empty folder."""
    return launch().initialize(tmp_path)


@pytest.fixture
def uri(tmp_path):
    """Of a controller that is not on disk."""
    return (tmp_path / "hero.aectrl").as_uri()


@pytest.fixture
def aetext(tmp_path):
    """Runs the command line in the test's folder. The output is text, with its line ends as they are."""

    def run(*arguments, stdin="", **options):
        options = {"cwd": tmp_path, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options}
        done = subprocess.run([AETEXT, *arguments], input=stdin.encode(), timeout=PATIENCE, **options)
        done.stdout, done.stderr = (done.stdout or b"").decode(), (done.stderr or b"").decode()
        return done

    return run


@pytest.fixture
def findings(aetext):
    """What `aetext check` reports as JSON."""
    return lambda *paths, **options: json.loads(aetext("check", "--format", "json", *paths, **options).stdout)


@pytest.fixture
def ronin(tmp_path):
    """A copy of a game of real size."""
    return shutil.copytree(RONIN, tmp_path / "ronin")


@pytest.fixture
def game(tmp_path):
    return write_game(tmp_path / "my gäme")


@pytest.fixture
def editor(launch, game):
    """A client with file events, whose pulls wait for the index."""
    return launch().initialize(game, WATCHING)
