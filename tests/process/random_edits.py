"""A file as a tree that knows each block by a number, and random edits that can be made on any copy of it."""

import copy
import itertools
import re
from dataclasses import dataclass, field

TOKEN = re.compile(r'"(?:[^"\\]|\\.)*"|[-+#\w.]+|\S')
NUMBER = re.compile(r"-?[\d.]+")
# Another number there would make it another block, or an error.
FIXED = {"version", "t", "length", "fps", "start"}
serials = itertools.count(1000)


@dataclass
class Block:
    keyword: str
    label: str = ""
    attributes: dict = field(default_factory=dict)
    fields: dict = field(default_factory=dict)
    children: list = field(default_factory=list)
    serial: int = field(default_factory=lambda: next(serials))

    def walk(self):
        yield self
        for child in self.children:
            yield from child.walk()

    def find(self, serial):
        return next((block for block in self.walk() if block.serial == serial), None)

    def parent_of(self, serial):
        return next((b for b in self.walk() if any(child.serial == serial for child in b.children)), None)

    def text(self, indent=""):
        pairs = [f"{name}={value}" for name, value in self.attributes.items()]
        head = " ".join(filter(None, [self.keyword, self.label, *pairs]))
        body = "".join(f"{indent}  {name}={value}\n" for name, value in self.fields.items())
        body += "".join(child.text(indent + "  ") for child in self.children)
        return f"{indent}{head} {{\n{body}{indent}}}\n" if body else f"{indent}{head} {{}}\n"

    def meaning(self):
        """The same whatever the order of anything."""
        pairs = sorted(self.attributes.items()), sorted(self.fields.items())
        return self.keyword, self.label, pairs, sorted(child.meaning() for child in self.children)


def take_pairs(tokens, pairs):
    while len(tokens) > 1 and tokens[-2] == "=":
        name, _, value = tokens.pop(), tokens.pop(), tokens.pop()
        while tokens[-1] == "(" or sum(map(value.count, "[({")) > sum(map(value.count, "])}")):
            value += " " * (value[-1] == "," or tokens[-2] == "=") + tokens.pop()
        pairs[name] = value


def take_block(tokens):
    block = Block(tokens.pop(), tokens.pop() if tokens[-1].startswith('"') else "")
    take_pairs(tokens, block.attributes)
    assert tokens.pop() == "{"
    take_pairs(tokens, block.fields)
    while tokens[-1] != "}":
        block.children.append(take_block(tokens))
        take_pairs(tokens, block.fields)
    tokens.pop()
    return block


def parse(text):
    return take_block(TOKEN.findall(text)[::-1])


@dataclass
class Edit:
    apply: object
    # Text that only this edit writes.
    trace: str = ""
    # The blocks that it changes or names, and those that it deletes or moves.
    needs: frozenset = frozenset()
    takes: frozenset = frozenset()
    # Renames are made last, so that they reach what the other side added.
    is_rename: bool = False


def blocks_of(root, *keywords):
    return [block for block in root.walk() if block.keyword in keywords]


def users_of(root, state):
    return [b for b in blocks_of(root, "transition") if state.label in (b.label, b.attributes["to"])]


def change_number(root, random):
    places = [
        (block, kind, name)
        for block in root.walk()
        for kind in ("attributes", "fields")
        for name, value in getattr(block, kind).items()
        if NUMBER.fullmatch(value) and name not in FIXED
    ]
    if not places:
        return None
    block, kind, name = random.choice(places)
    value = str(next(serials))
    return Edit(
        lambda tree: getattr(tree.find(block.serial), kind).update({name: value}),
        f"{name}={value}",
        takes=frozenset([(block.serial, name)]),
        needs=frozenset([block.serial, (block.serial, name)]),
    )


def delete(root, random):
    kinds = ("transition", "state", "node", "component", "event", "key", "override", "action", "sub", "test")
    entry = root.fields.get("entry")
    blocks = [block for block in blocks_of(root, *kinds) if not entry or block.label != entry]
    if not blocks:
        return None
    block = random.choice(blocks)
    gone = [block, *(users_of(root, block) if block.keyword == "state" else [])]
    serials_gone = frozenset(inner.serial for outer in gone for inner in outer.walk())

    def apply(tree):
        for parent in tree.walk():
            parent.children = [child for child in parent.children if child.serial not in serials_gone]

    return Edit(apply, takes=serials_gone, needs=serials_gone)


def adding(parent, block, random, trace, named=()):
    share = random.choice([1, random.random()])

    def apply(tree):
        siblings = tree.find(parent.serial).children
        siblings.insert(round(share * len(siblings)), copy.deepcopy(block))

    return Edit(apply, trace, frozenset(other.serial for other in [parent, *named]))


def add(root, random):
    number = next(serials)
    if root.keyword == "controller":
        if random.random() < 0.3:
            return adding(
                root, Block("state", f'"New{number}"', {"speed": str(number)}), random, f"New{number}"
            )
        source, target = random.sample(blocks_of(root, "state"), 2)
        param = random.choice([p for p in blocks_of(root, "param") if p.attributes["kind"] == "float"])
        cond = Block("cond", param.label, {"op": "eq", "value": str(number)})
        move = Block("transition", source.label, {"to": target.label}, children=[cond])
        return adding(root, move, random, f"value={number}", [source, target])
    if root.keyword == "anim":
        event = Block("event", "", {"t": f"0.00{number}", "name": '"Hit"'})
        return adding(root, event, random, f"0.00{number}")
    if nodes := [node for node in blocks_of(root, "node") if "prefab" not in node.attributes]:
        node = Block("node", f'"{number:032}"', {"name": f'"New{number}"'})
        return adding(random.choice(nodes), node, random, f"New{number}")
    return None


def rename(root, random):
    symbols = blocks_of(root, "state", "param")
    if not symbols:
        return None
    symbol, new = random.choice(symbols), f'"Renamed{next(serials)}"'
    old, users = symbol.label, ("param", "cond") if symbol.keyword == "param" else ("state", "transition")

    def apply(tree):
        for block in blocks_of(tree, *users):
            block.label = new if block.label == old else block.label
            if block.attributes.get("to") == old and symbol.keyword == "state":
                block.attributes["to"] = new
        if tree.fields.get("entry") == old and symbol.keyword == "state":
            tree.fields["entry"] = new

    name = (symbol.serial, "label")
    return Edit(apply, new, frozenset([symbol.serial, name]), frozenset([name]), is_rename=True)


def move_node(root, random):
    nodes = [node for node in blocks_of(root, "node") if "prefab" not in node.attributes]
    if len(nodes) < 2:
        return None
    node, parent = random.sample(nodes, 2)
    if node.find(parent.serial):
        return None

    def apply(tree):
        moved = tree.find(node.serial)
        tree.parent_of(node.serial).children.remove(moved)
        tree.find(parent.serial).children.append(moved)

    # Two moves could make a circle.
    return Edit(apply, needs=frozenset([node.serial, parent.serial, "tree"]), takes=frozenset(["tree"]))


def edit_at_random(base, random):
    """An edited copy, and the edits. They do not undo each other."""
    edits = []
    for _ in range(random.randint(1, 6)):
        edit = random.choice([change_number, change_number, delete, add, add, rename, move_node])(
            base, random
        )
        if edit and are_independent([edit], edits):
            edits.append(edit)
    return edited(base, edits), edits


def edited(base, edits):
    tree = copy.deepcopy(base)
    for edit in sorted(edits, key=lambda edit: edit.is_rename):
        edit.apply(tree)
    return tree


def are_independent(ours, theirs):
    return not any(left.takes & right.needs or right.takes & left.needs for left in ours for right in theirs)
