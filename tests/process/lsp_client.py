"""A small LSP client that drives the real `aetext lsp` process."""

import json
import os
import re
import select
import subprocess
import time
from pathlib import Path

from documents import apply_edits, position_of

ROOT = Path(__file__).resolve().parents[2]
AETEXT = str(Path(os.environ.get("AETEXT", ROOT / "build" / "aetext")).resolve())
# Only a hang should ever reach this.
PATIENCE = 60

# What a modern editor can do, less the refresh requests: a pull then waits for the index.
CAPABILITIES = {
    "workspace": {
        "applyEdit": True,
        "configuration": True,
        "workspaceFolders": True,
        "workspaceEdit": {"documentChanges": True, "resourceOperations": ["create", "rename", "delete"]},
    },
    "textDocument": {
        "diagnostic": {},
        "publishDiagnostics": {
            "relatedInformation": True,
            "tagSupport": {"valueSet": [1]},
            "codeDescriptionSupport": True,
        },
        "completion": {"completionItem": {"snippetSupport": True, "documentationFormat": ["markdown"]}},
        "hover": {"contentFormat": ["markdown"]},
        "rename": {"prepareSupport": True},
        "documentSymbol": {"hierarchicalDocumentSymbolSupport": True},
        "codeAction": {"codeActionLiteralSupport": {"codeActionKind": {"valueSet": ["quickfix"]}}},
    },
}


def capabilities(changes, base=CAPABILITIES):
    """The usual capabilities with `changes` merged in. None removes an entry."""
    merged = dict(base)
    for key, value in changes.items():
        if value is None:
            merged.pop(key, None)
        else:
            merged[key] = capabilities(value, merged.get(key, {})) if isinstance(value, dict) else value
    return merged


PUSHING = capabilities({"textDocument": {"diagnostic": None}})


def frame(message):
    """The bytes of one message, given as a dict or as its body."""
    body = message if isinstance(message, bytes) else json.dumps({"jsonrpc": "2.0", **message}).encode()
    return b"Content-Length: %d\r\n\r\n%s" % (len(body), body)


def take_message(buffer):
    """Removes the first whole message from a bytearray, and returns it; or else None."""
    header = re.match(rb"Content-Length: (\d+)\r\n\r\n", buffer)
    assert header or len(buffer) < 40, f"stdout holds something other than a message: {buffer[:80]!r}"
    if not header or len(buffer) < (end := header.end() + int(header[1])):
        return None
    message = json.loads(buffer[header.end() : end].decode("utf-8"))
    del buffer[:end]
    return message


def edits_by_uri(workspace_edit):
    found = dict(workspace_edit.get("changes", {}))
    for change in workspace_edit.get("documentChanges", []):
        if "edits" in change:
            found[change["textDocument"]["uri"]] = change["edits"]
    return found


class Refused(Exception):
    """The server answered with an error."""

    def __init__(self, error):
        super().__init__(error["message"])
        self.code = error["code"]


class Client:
    """Keeps a copy of each open text, as an editor does, and answers the server's requests."""

    def __init__(self, arguments=(), command=(AETEXT, "lsp"), **popen):
        streams = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, **popen}
        self.process = subprocess.Popen([*command, *arguments], **streams)
        self.server = {}
        self.encoding = "utf-16"
        self.settings = None
        self.texts = {}
        self.versions = {}
        self.published = {}
        # The notifications and requests from the server, in order.
        self.heard = []
        self._buffer = bytearray()
        self._last_id = 0

    def initialize(self, root=None, capabilities=CAPABILITIES, **params):
        folders = [{"uri": root.as_uri(), "name": root.name}] if root else None
        params = {"processId": None, "workspaceFolders": folders, "capabilities": capabilities, **params}
        self.server = self.request("initialize", params)["capabilities"]
        self.encoding = self.server["positionEncoding"]
        self.notify("initialized", {})
        return self

    def stop(self):
        self.process.kill()
        self.process.wait()

    def exit_code(self):
        return self.process.wait(PATIENCE)

    def send_bytes(self, data):
        self.process.stdin.write(data)
        self.process.stdin.flush()

    def send(self, *messages):
        self.send_bytes(b"".join(map(frame, messages)))

    def receive(self):
        deadline = time.monotonic() + PATIENCE
        while (message := take_message(self._buffer)) is None:
            assert select.select([self.process.stdout], [], [], max(0, deadline - time.monotonic()))[0], (
                "a hang"
            )
            chunk = os.read(self.process.stdout.fileno(), 1 << 20)
            assert chunk, f"the server ended with {self.exit_code()}"
            self._buffer += chunk
        if "method" in message:
            self._hear(message)
        return message

    def _hear(self, message):
        self.heard.append(message)
        if message["method"] == "textDocument/publishDiagnostics":
            self.published[message["params"]["uri"]] = message["params"]["diagnostics"]
        elif "id" in message:
            result = [self.settings] if message["method"] == "workspace/configuration" else None
            self.send({"id": message["id"], "result": result})

    def next_reply(self):
        while "method" in (message := self.receive()):
            pass
        return message

    def wait_until(self, holds):
        while not holds():
            self.receive()

    def heard_of(self, method):
        """The params of each message of that method so far."""
        return [message.get("params") for message in self.heard if message["method"] == method]

    def notify(self, method, params):
        self.send({"method": method, "params": params})

    def request(self, method, params=None):
        self._last_id += 1
        self.send({"id": self._last_id, "method": method, "params": params})
        reply = self.next_reply()
        assert reply["id"] == self._last_id, f"a reply out of turn: {reply}"
        if "error" in reply:
            raise Refused(reply["error"])
        return reply["result"]

    def catch_up(self):
        """Returns once the server has dealt with all that was sent, and with our answers to its requests."""
        for _ in range(2):
            self.request("workspace/symbol", {"query": "\0"})

    def open(self, document, text=None):
        """Opens a URI or a path, by default with the text on disk, and returns the URI."""
        uri = document.as_uri() if isinstance(document, Path) else document
        self.texts[uri] = document.read_bytes().decode("utf-8-sig") if text is None else text
        self.versions[uri] = 1
        item = {"uri": uri, "languageId": "aetext", "version": 1, "text": self.texts[uri]}
        self.notify("textDocument/didOpen", {"textDocument": item})
        return uri

    def change(self, uri, *changes):
        for change in changes:
            edits = [{"range": change["range"], "newText": change["text"]}] if "range" in change else None
            self.texts[uri] = self.edited(uri, edits) if edits else change["text"]
        self.versions[uri] += 1
        document = {"uri": uri, "version": self.versions[uri]}
        self.notify("textDocument/didChange", {"textDocument": document, "contentChanges": list(changes)})

    def replace(self, uri, old, new):
        """Types `new` over the first `old`."""
        self.change(uri, {"range": self.range_of(uri, old), "text": new})

    def close(self, uri):
        self.notify("textDocument/didClose", {"textDocument": {"uri": uri}})

    def ask(self, method, uri, **params):
        return self.request(f"textDocument/{method}", {"textDocument": {"uri": uri}, **params})

    def ask_own(self, method, uri, **params):
        return self.request(f"aetext/{method}", {"textDocument": {"uri": uri}, **params})

    def ask_at(self, method, uri, marked, **params):
        return self.ask(method, uri, position=self.at(uri, marked), **params)

    def diagnostics(self, uri):
        return self.ask("diagnostic", uri)["items"]

    def codes(self, uri):
        return [diagnostic["code"] for diagnostic in self.diagnostics(uri)]

    def at(self, uri, marked):
        """The position of the `|` in `marked`, which is otherwise a piece of the text."""
        index = self.texts[uri].index(marked.replace("|", "")) + marked.index("|")
        return position_of(self.texts[uri], index, self.encoding)

    def range_of(self, uri, piece):
        return {"start": self.at(uri, "|" + piece), "end": self.at(uri, piece + "|")}

    def edited(self, uri, edits):
        """The text as it would be after a list of edits, or after a workspace edit."""
        edits = edits_by_uri(edits)[uri] if isinstance(edits, dict) else edits
        return apply_edits(self.texts[uri], edits, self.encoding)
