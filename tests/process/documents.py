"""Sample texts, and the protocol's rules for positions, written independently of the server."""

import re

LINE_END = re.compile(r"\r\n|\r|\n")
CODECS = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)}

CONTROLLER = """\
controller version=1 {
  entry="Idle"
  param "Speed" kind=float {}
  param "Jump" kind=trigger {}
  state "Idle" {}
  state "Run" {}
  state "Air" {}
  transition "Idle" to="Run" duration=0.1 {
    cond "Speed" op=gt value=0.5 {}
  }
  transition "Run" to="Idle" duration=0.1 {
    cond "Speed" op=lt value=0.25 {}
  }
  transition "Air" to="Idle" duration=0.1 exitTime=1 {}
  transition "any" to="Air" duration=0.1 interrupt=true {
    cond "Jump" {}
  }
}
"""
# Its one error is the name on line 8.
MISSPELT = CONTROLLER.replace('to="Run"', 'to="Rnu"')

CLIP = """\
anim version=1 length=1 fps=12 {
  track "" prop="SpriteRenderer.tint" kind=color {
    key t=0 v=#ff0000ff {}
    key t=0.5 v=[0, 0, 1, 1] {}
  }
}
"""
LFS_POINTER = "version https://git-lfs.github.com/spec/v1\noid sha256:ab\nsize 123\n"


def large_controller(states):
    """A valid chain of states."""
    lines = [f'  state "S{index}" {{}}\n' for index in range(states)]
    lines += [f'  transition "S{index}" to="S{index + 1}" exitTime=1 {{}}\n' for index in range(states - 1)]
    return "controller version=1 {\n" + "".join(lines) + "}\n"


def width(text, encoding):
    codec, size = CODECS[encoding]
    return len(text.encode(codec, "surrogatepass")) // size


def position_of(text, index, encoding="utf-16"):
    lines = LINE_END.split(text[:index])
    return {"line": len(lines) - 1, "character": width(lines[-1], encoding)}


def index_of(text, position, encoding="utf-16"):
    starts = [0, *(match.end() for match in LINE_END.finditer(text))]
    if position["line"] >= len(starts):
        return len(text)
    start = starts[position["line"]]
    codec, size = CODECS[encoding]
    line = LINE_END.split(text[start:], maxsplit=1)[0].encode(codec, "surrogatepass")
    return start + len(line[: position["character"] * size].decode(codec, "surrogatepass"))


def span_of(text, protocol_range, encoding="utf-16"):
    return sorted(index_of(text, protocol_range[end], encoding) for end in ("start", "end"))


def text_in(text, protocol_range, encoding="utf-16"):
    return text[slice(*span_of(text, protocol_range, encoding))]


def apply_edits(text, edits, encoding="utf-16"):
    placed = [(span_of(text, edit["range"], encoding), edit["newText"]) for edit in edits]
    for (start, end), new in reversed(sorted(placed, key=lambda edit: edit[0])):
        text = text[:start] + new + text[end:]
    return text


def write_files(folder, files):
    """Writes texts or bytes by their relative paths, exactly as given, and returns the folder."""
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder
