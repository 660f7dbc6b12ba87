"""A client whose folder is on no disk: it gives the server each file and listing that it asks for."""

import base64
from urllib.parse import quote, unquote, urlparse

from lsp_client import Client
from sample_game import WATCHING


def files_in(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


class VirtualClient(Client):
    """`files` holds bytes by their paths below `root`, which is a URI that may end in a query."""

    def __init__(self, files, root):
        super().__init__()
        self.files = files
        self.root = root
        self.reads = []
        self.listings = []
        # Requests about these paths are kept in `withheld`.
        self.slow = set()
        self.withheld = []

    def start(self, capabilities=WATCHING, folder=None):
        uri = self.uri(folder) if folder else self.root
        options = {"virtualFolders": [uri]}
        folders = [{"uri": uri, "name": "game"}]
        return self.initialize(None, capabilities, workspaceFolders=folders, initializationOptions=options)

    def uri(self, path):
        start, mark, query = self.root.partition("?")
        return f"{start}/{quote(path)}{mark}{query}"

    def open_file(self, path):
        return self.open(self.uri(path), self.files[path].decode("utf-8-sig"))

    def report(self, kind, *paths):
        changes = [{"uri": self.uri(path), "type": kind} for path in paths]
        self.notify("workspace/didChangeWatchedFiles", {"changes": changes})

    def release(self):
        self.slow.clear()
        while self.withheld:
            self.send(self.withheld.pop())

    def _path_of(self, uri):
        """None above the root, where this file system gives nothing."""
        asked, root = urlparse(uri), urlparse(self.root)
        assert asked._replace(path="") == root._replace(path=""), f"{uri} is on another file system"
        if not f"{asked.path}/".startswith(f"{root.path}/"):
            return None
        return unquote(asked.path[len(root.path) :]).strip("/")

    def _entries_of(self, folder):
        prefix = f"{folder}/" if folder else ""
        below = [path[len(prefix) :] for path in self.files if path.startswith(prefix)]
        entries = {path.split("/")[0]: "/" in path for path in below}
        return [{"name": name, "isFolder": is_folder} for name, is_folder in entries.items()] or None

    def _hear(self, message):
        if not message["method"].startswith("aetext/read"):
            super()._hear(message)
            return
        path = self._path_of(message["params"]["uri"])
        if message["method"] == "aetext/readFile":
            self.reads.append(path)
            content = self.files.get(path)
            result = None if content is None else base64.b64encode(content).decode()
        else:
            self.listings.append(path)
            result = None if path is None else self._entries_of(path)
        failure = {"error": {"code": -32603, "message": "It cannot be read."}}
        answer = {"id": message["id"], **(failure if result is None else {"result": result})}
        if path in self.slow:
            self.withheld.append(answer)
        else:
            self.send(answer)
