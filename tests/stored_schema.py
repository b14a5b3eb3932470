"""The shapes in which things are stored, and whether today's can still read an earlier format's.

`python -m tests.stored_schema N` writes the snapshot of format N, when that format is released.
"""

import json
import sys
from pathlib import Path

from pydantic import TypeAdapter

from bot.files.archive import _Archive
from bot.storage.outbox import Letter, Post
from engine.tournament.events import EVENTS

SNAPSHOTS = Path(__file__).with_name("schemas")
# The name of a class inside an event is not stored, so it may change if it is listed here.
_RENAMED = {"Tournament": "TournamentState"}
_COMPARED_APART = {"properties", "required", "default", "enum", "const", "title"}


def schema_of(kinds):
    """One JSON Schema that names each of the types under `roots`."""
    adapters = [(name, "validation", TypeAdapter(kind)) for name, kind in kinds.items()]
    roots, definitions = TypeAdapter.json_schemas(adapters)
    return _bare({"roots": {name: root for (name, _), root in roots.items()}, **definitions})


def today():
    return schema_of({"export": _Archive} | {k.__name__: k for k in (*EVENTS, Letter, Post)})


def _bare(node):
    """Without docstrings and the titles of fields. A class keeps its title, which is its name."""
    if isinstance(node, list):
        return [_bare(each) for each in node]
    if not isinstance(node, dict):
        return node
    prose = {"description"} if "properties" in node or "enum" in node else {"description", "title"}
    return {k: _bare(v) for k, v in node.items() if not (k in prose and isinstance(v, str))}


def breaks(old, new):
    """Every way in which something stored under `old` would be refused or misread under `new`."""

    def choices(node, schema):
        if "$ref" in node:
            return choices(schema["$defs"][node["$ref"].split("/")[-1]], schema)
        if union := node.get("anyOf") or node.get("oneOf"):
            return [choice for each in union for choice in choices(each, schema)]
        return [node]

    def compare(was, now, place):
        if isinstance(was, list) and isinstance(now, list) and len(was) == len(now):
            for pair in zip(was, now, strict=True):
                yield from compare(*pair, place)
        elif isinstance(was, dict) and isinstance(now, dict):
            for one in choices(was, old):
                yield from min((list(shape(one, two, place)) for two in choices(now, new)), key=len)
        elif was != now:
            yield f"{place} is retyped"

    def shape(was, now, place):
        if was.get("type") != now.get("type"):
            yield f"{place} is retyped"
            return
        if "properties" in was and now.get("title") not in (
            was["title"],
            _RENAMED.get(was["title"]),
        ):
            yield f"{place}: the class {was['title']} is renamed"
        if _values(now) and not _values(was):
            yield f"{place} is retyped"
        yield from (f"{place} lost {v!r}" for v in _values(was) if v not in _values(now))
        for key in sorted((was.keys() | now.keys()) - _COMPARED_APART):
            yield from compare(was.get(key), now.get(key), place)
        fields = now.get("properties", {})
        for name, field in was.get("properties", {}).items():
            if name not in fields:
                yield f"{place}.{name} is lost"
                continue
            yield from compare(field, fields[name], f"{place}.{name}")
            # An export leaves out what has its default value.
            if "default" in field and not _within(field["default"], fields[name].get("default")):
                yield f"{place}.{name} has another default"
        for name in now.get("required", ()):
            if name not in was.get("required", ()):
                yield f"{place}.{name} needs a default"

    found = []
    for name, root in old["roots"].items():
        found += (
            compare(root, new["roots"][name], name) if name in new["roots"] else [f"{name} is lost"]
        )
    return found


def _values(node):
    return [node["const"]] if "const" in node else node.get("enum", [])


def _within(was, now):
    """A default that is an object may have gained fields."""
    if isinstance(was, dict) and isinstance(now, dict):
        return all(key in now and _within(value, now[key]) for key, value in was.items())
    return was == now


if __name__ == "__main__":
    schema = today()
    with (SNAPSHOTS / f"{int(sys.argv[1])}.json").open("x", encoding="utf-8") as file:
        # A line a class keeps the file short, and a change in it easy to find.
        classes = ",\n".join(
            f"{json.dumps(k)}: {json.dumps(v)}" for k, v in schema["$defs"].items()
        )
        file.write(f'{{"roots": {json.dumps(schema["roots"])},\n"$defs": {{\n{classes}\n}}}}\n')
