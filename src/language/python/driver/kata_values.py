"""Writes a value for a trace, without changing it and without using up an iterator."""

from __future__ import annotations

import json
import math
from array import array
from collections import deque
from collections.abc import ItemsView, KeysView, ValuesView
from itertools import chain
from typing import Any, Iterable

MAX_DEPTH = 8
SEQUENCES = (list, tuple, deque, range, array, bytes, bytearray, KeysView, ValuesView, ItemsView)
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


def fields_of(value: object) -> dict[str, Any]:
    slots = getattr(type(value), "__slots__", ())
    own = {name: getattr(value, name) for name in slots if hasattr(value, name)}
    return {**own, **getattr(value, "__dict__", {})}


class Writer:
    def __init__(self, room: int) -> None:
        self.room = self.longest_text = room
        self.is_in_object = False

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
            return {"map": self.items(chain.from_iterable(value.items()), depth)}
        if isinstance(value, (set, frozenset)):
            return {"set": self.items(value, depth)}
        if isinstance(value, SEQUENCES) or type(value).__module__.startswith("sortedcontainers"):
            return self.items(value, depth)
        return self.thing(value, depth)

    def items(self, items: Iterable[Any], depth: int) -> list[object]:
        kept: list[object] = []
        for item in items:
            if self.room <= 0 or depth >= MAX_DEPTH:
                return [*kept, {"more": True}]
            kept.append(self.value(item, depth + 1))
        return kept

    def thing(self, value: Any, depth: int) -> object:
        if callable(value) or type(value).__module__ != "solution":
            return placeholder(value)
        fields = fields_of(value)
        if "val" in fields and "prev" not in fields and "key" not in fields:
            for tag, links in SHAPES:
                if all(link in fields for link in links):
                    return {tag: self.table(value, links, depth)}
        if self.is_in_object:
            return placeholder(value)
        self.is_in_object = True
        items = self.items(chain([type(value).__name__], *fields.items()), depth)
        self.is_in_object = False
        return {"object": items}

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
