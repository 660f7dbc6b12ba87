"""A small LSP client over stdio that adds as little as it can to what it times."""

from __future__ import annotations

import json
import os
import re
import select
import subprocess
from pathlib import Path
from typing import Any

Json = Any

TIMEOUT_SECONDS = 120
CAPABILITIES: Json = {
    "general": {"positionEncodings": ["utf-16"]},
    "workspace": {"workspaceFolders": True, "configuration": True},
    "textDocument": {
        "diagnostic": {},
        "publishDiagnostics": {"versionSupport": True, "relatedInformation": True},
        "completion": {"completionItem": {"snippetSupport": True, "documentationFormat": ["markdown"]}},
        "documentSymbol": {"hierarchicalDocumentSymbolSupport": True},
        "codeAction": {
            "codeActionLiteralSupport": {"codeActionKind": {"valueSet": ["quickfix", "refactor"]}}
        },
        "hover": {"contentFormat": ["markdown"]},
        "inlayHint": {},
    },
}


def span(text: str, start: int, length: int = 0) -> Json:
    """The range of some characters of an ASCII text."""

    def position(offset: int) -> Json:
        return {"line": text.count("\n", 0, offset), "character": offset - text.rfind("\n", 0, offset) - 1}

    return {"start": position(start), "end": position(start + length)}


class Client:
    """One server, whose last opened document is the one that is edited and asked about."""

    def __init__(
        self, command: list[str], root: Path, settings: Json = None, options: Json = None, pulls: bool = True
    ) -> None:
        self.process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
        )
        self.settings = settings or {}
        self.published: list[Json] | None = None
        self.uri = ""
        self.version = 0
        self._buffer = bytearray()
        self._last_id = 0
        start = {
            "processId": os.getpid(),
            "rootUri": root.as_uri(),
            "workspaceFolders": [{"uri": root.as_uri(), "name": root.name}],
            "capabilities": CAPABILITIES if pulls else {},
            "initializationOptions": options,
        }
        try:
            self.server = self.result(self.request("initialize", start))["capabilities"]
            self._send({"method": "initialized", "params": {}})
        except BaseException:
            self.__exit__()
            raise

    def __enter__(self) -> Client:
        return self

    def __exit__(self, *_: object) -> None:
        self.process.kill()
        self.process.wait()

    def open(self, path: Path, text: str, language: str = "aetext") -> None:
        self.uri, self.version = path.as_uri(), 1
        document = {"uri": self.uri, "languageId": language, "version": 1, "text": text}
        self._send({"method": "textDocument/didOpen", "params": {"textDocument": document}})

    def change(self, change: Json) -> None:
        self.version += 1
        self.published = None
        params = {"textDocument": {"uri": self.uri, "version": self.version}, "contentChanges": [change]}
        self._send({"method": "textDocument/didChange", "params": params})

    def request(self, method: str, params: Json) -> int:
        """Gives the request's id, without waiting."""
        self._last_id += 1
        self._send({"id": self._last_id, "method": method, "params": params})
        return self._last_id

    def post(self, feature: str, **params: Json) -> int:
        return self.request(f"textDocument/{feature}", {"textDocument": {"uri": self.uri}, **params})

    def ask(self, feature: str, **params: Json) -> Json:
        return self.result(self.post(feature, **params))

    def references(self, position: Json) -> Json:
        """They are not given before the index is complete, so this also waits for that."""
        return self.ask("references", position=position, context={"includeDeclaration": False})

    def diagnostics(self) -> Json:
        return self.ask("diagnostic")["items"]

    def pushed_diagnostics(self) -> list[Json]:
        """Waits for those of the last change."""
        while self.published is None:
            self.receive()
        return self.published

    def result(self, request: int) -> Json:
        while True:
            message = self.receive()
            if message.get("id") == request and "method" not in message:
                if "error" in message:
                    raise RuntimeError(f"the server refused a request: {message['error']}")
                return message["result"]

    def arrival(self, waiting: set[int]) -> int:
        """Waits for aetext to answer one of the requests, and takes it off. A large reply is not decoded."""
        while True:
            head = self._read_body()[:80]
            found = re.search(rb'"id":(\d+),"(result|error)"', head)
            if found and int(found[1]) in waiting:
                if found[2] == b"error":
                    raise RuntimeError(f"the server refused a request: {head!r}")
                waiting.remove(int(found[1]))
                return int(found[1])

    def receive(self) -> Json:
        """The next message. The server's requests are answered, and published diagnostics are kept."""
        message = json.loads(self._read_body())
        method = message.get("method")
        if method == "textDocument/publishDiagnostics" and message["params"]["uri"] == self.uri:
            if message["params"].get("version") in (None, self.version):
                self.published = message["params"]["diagnostics"]
        elif method == "workspace/configuration":
            sections = [self.settings.get(item.get("section")) for item in message["params"]["items"]]
            self._send({"id": message["id"], "result": sections})
        elif method and "id" in message:
            self._send({"id": message["id"], "result": None})
        return message

    def megabytes(self, field: str = "VmHWM") -> float:
        """The server's resident memory: its peak, or with VmRSS the present."""
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        found = re.search(rf"{field}:\s*(\d+)", status) or re.search(r"VmRSS:\s*(\d+)", status)
        assert found
        return int(found[1]) / 1024

    def _send(self, message: Json) -> None:
        assert self.process.stdin
        body = json.dumps({"jsonrpc": "2.0", **message}).encode()
        self.process.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.process.stdin.flush()

    def _read_body(self) -> bytearray:
        while (header_end := self._buffer.find(b"\r\n\r\n")) < 0:
            self._fill()
        length = re.search(rb"(?i)content-length: *(\d+)", self._buffer[:header_end])
        assert length, "a message without Content-Length"
        start = header_end + 4
        end = start + int(length[1])
        while len(self._buffer) < end:
            self._fill()
        body = self._buffer[start:end]
        del self._buffer[:end]
        return body

    def _fill(self) -> None:
        assert self.process.stdout
        if not select.select([self.process.stdout], [], [], TIMEOUT_SECONDS)[0]:
            raise TimeoutError(f"no answer in {TIMEOUT_SECONDS} s")
        chunk = os.read(self.process.stdout.fileno(), 1 << 20)
        if not chunk:
            raise EOFError("the server closed its output")
        self._buffer += chunk
