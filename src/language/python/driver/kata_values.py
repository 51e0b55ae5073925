"""Writes a value for a trace, without changing it and without using up an iterator."""

from __future__ import annotations

import json
import math
from array import array
from collections import deque
from collections.abc import ItemsView, KeysView, ValuesView
from enum import Enum
from itertools import chain
from typing import Any, Iterable

# Of lists directly inside one another.
MAX_DEPTH = 8
# Of containers and objects together. Each is two levels of JSON, of which kata reads 128.
MAX_NESTING = 60
QUEUES = {"Queue": "queue", "LifoQueue": "stack", "PriorityQueue": "heap"}
SEQUENCES = (list, tuple, range, array, bytes, bytearray, KeysView, ValuesView, ItemsView)
SHAPES = (
    ("tree", ("left", "right")),
    ("random", ("next", "random")),
    ("graph", ("neighbors",)),
    ("list", ("next",)),
)
ENCODE = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode


def written(value: object, room: int) -> str:
    try:
        return ENCODE(Writer(room).value(value, 0))
    except Exception:  # a class of the solution's own may fail in any way
        return ENCODE(placeholder(value))


def placeholder(value: object) -> dict[str, str]:
    return {"other": "<function>" if callable(value) else f"<{type(value).__name__}>"}


def is_own(kind: type) -> bool:
    return kind.__module__ == "solution"


def data_of(holder: Any) -> dict[str, Any]:
    """The attributes of a class or a function, less its methods and Python's bookkeeping."""
    layers = filter(is_own, holder.__mro__[::-1]) if isinstance(holder, type) else [holder]
    found = {name: it for layer in layers for name, it in getattr(layer, "__dict__", {}).items()}
    return {
        name: it
        for name, it in found.items()
        if not (callable(it) or hasattr(type(it), "__get__"))
        and not (name[0] == name[-1] == "_" or name == "_abc_impl")
    }


def own_fields(value: object) -> dict[str, Any]:
    slots = [name for kind in type(value).__mro__[::-1] for name in vars(kind).get("__slots__", ())]
    own = {
        name: getattr(value, name) for name in slots if name[:2] != "__" and hasattr(value, name)
    }
    return {**own, **getattr(value, "__dict__", {})}


def fields_of(value: object) -> dict[str, Any]:
    """With those that it reads from its class."""
    own = own_fields(value)
    return {**own, **data_of(type(value)), **own}


def links_of(fields: dict[str, Any]) -> tuple[str, tuple[str, ...]] | None:
    """The kind of a node that has these fields, and those that lead to other nodes."""
    if "val" not in fields or "prev" in fields or "key" in fields:
        return None
    return next((it for it in SHAPES if all(link in fields for link in it[1])), None)


def nodes_from(first: Any, links: tuple[str, ...]) -> list[Any]:
    """In the order in which they are drawn: a tree by levels, and a list along `next`."""
    met, links = [first], links[:1] if "next" in links else links
    for node in met:
        for it in (getattr(node, link, None) for link in links):
            if it is not None and not any(it is known for known in met):
                met.append(it)
    return met


class Writer:
    def __init__(self, room: int) -> None:
        self.room = self.longest_text = room
        self.nesting = 0
        self.met: set[int] = set()

    def value(self, value: Any, depth: int) -> object:
        self.room -= 1
        if isinstance(value, int):
            if -(2**63) <= value < 2**63:
                return value
            return {"other": str(value) if value.bit_length() < 300 else "<a huge int>"}
        if isinstance(value, str):
            self.room -= len(value) // 8
            is_long = len(value) > self.longest_text
            return {"start": value[: self.longest_text]} if is_long else value
        if value is None:
            return None
        if isinstance(value, float):
            return value if math.isfinite(value) else {"other": repr(value)}
        if isinstance(value, dict):
            return {"map": self.items(chain.from_iterable(value.items()), 0)}
        if isinstance(value, (set, frozenset)):
            return {"set": self.items(value, depth)}
        if isinstance(value, deque):
            return {"queue": self.items(value, depth)}
        if type(value).__module__ == "queue" and type(value).__name__ in QUEUES:
            return {QUEUES[type(value).__name__]: self.items(value.queue, depth)}
        if isinstance(value, SEQUENCES) or type(value).__module__.startswith("sortedcontainers"):
            return self.items(value, depth)
        return self.thing(value, depth)

    def items(self, items: Iterable[Any], depth: int) -> list[object]:
        kept: list[object] = []
        self.nesting += 1
        for item in items:
            if self.room <= 0 or depth >= MAX_DEPTH or self.nesting > MAX_NESTING:
                kept.append({"more": True})
                break
            kept.append(self.value(item, depth + 1))
        self.nesting -= 1
        return kept

    def thing(self, value: Any, depth: int) -> object:
        title = type(value).__name__
        if callable(value) or not is_own(type(value)):
            return placeholder(value)
        if isinstance(value, Enum):
            return {"other": f"{title}.{value.name}"}
        fields = fields_of(value)
        shape = links_of(fields)
        if shape is not None:
            return {shape[0]: self.table(value, shape[1], depth)}
        if id(value) in self.met:
            return {"other": f"<{title} again>"}
        self.met.add(id(value))
        return {"object": self.items(chain([title], *fields.items()), 0)}

    def table(self, first: Any, links: tuple[str, ...], depth: int) -> list[object]:
        met, places = [first], {id(first): 0, id(None): -1}
        rows: list[object] = []
        for node in met:
            if self.room < 0 or depth >= MAX_DEPTH:
                break
            row = [self.value(node.val, depth + 1)]
            is_graph = links == ("neighbors",)
            for link in node.neighbors or () if is_graph else [getattr(node, it) for it in links]:
                if id(link) not in places:
                    places[id(link)] = len(met)
                    met.append(link)
                row.append(places[id(link)])
            rows.append(row)
        return rows
