"""Builds one call's lists, trees and graphs from kata's tables, and writes them back as tables."""

from __future__ import annotations

from itertools import count, islice, repeat
from operator import attrgetter
from typing import Any, Callable

VALUE = attrgetter("val")
LINKS = ("left", "right", "prev", "next", "random", "child")


def each_at(value: Any, levels: int, convert: Callable[[Any], Any]) -> Any:
    if levels == 0:
        return convert(value)
    if not isinstance(value, (list, tuple)):
        return value
    return [each_at(item, levels - 1, convert) for item in value]


def other(value: object) -> dict[str, str]:
    is_short = isinstance(value, (int, float))
    return {"other": repr(value)[:30] if is_short else f"<{type(value).__name__}>"}


def maker(made: Callable[..., Any], links: int) -> Callable[[int], Any]:
    """Makes a node from its value, although some of the website's classes want their links too."""
    try:
        made(0)
    except TypeError:
        return lambda value: made(value, *[None] * (links or 1))
    return made


class Nodes:
    def __init__(self, names: dict[str, Any], needs_origins: bool) -> None:
        self.names = names  # the solution's, so that a class of its own is the one used
        self.needs_origins = needs_origins
        self.originals: list[Any] = []
        self.origins: dict[int, int] = {}

    def build(self, value: Any, shape: dict[str, Any]) -> Any:
        kind = shape["node"]
        if not kind:
            return value
        if not shape["levels"]:
            return self.build_one(value, kind)
        return each_at(value, shape["levels"], lambda table: self.build_one(table, kind))

    def build_one(self, table: list[int], kind: dict[str, Any]) -> Any:
        if len(table) < 2:
            return self.originals[table[0]] if table else None
        fields = kind["links"]
        made = maker(self.names[kind["class"]], len(fields))
        if fields:
            width = 2 + len(fields)
            nodes: list[Any] = [*map(made, table[::width]), None]  # so that -1 leads to nothing
            for at, field in enumerate(fields):
                targets = map(nodes.__getitem__, table[2 + at :: width])
                any(map(setattr, nodes, repeat(field), targets))  # a loop, at the speed of C
            nodes.pop()
        else:
            rows = [0]
            while rows[-1] < len(table):
                rows.append(rows[-1] + 2 + table[rows[-1] + 1])
            nodes = [made(table[row]) for row in rows[:-1]]
            for node, row, end in zip(nodes, rows, rows[1:]):
                setattr(node, kind["list"], [nodes[target] for target in table[row + 2 : end]])
        self.originals += nodes
        return nodes[0]

    def write(self, value: Any, shape: dict[str, Any]) -> Any:
        kind = shape["node"]
        if not kind:
            return value
        if self.needs_origins and not self.origins:
            self.origins = dict(zip(map(id, self.originals), count()))

        def write(first: Any) -> Any:
            return self.write_sound(first, kind["links"]) or self.write_one(first, kind)

        return each_at(value, shape["levels"], write)

    def write_sound(self, first: Any, fields: list[str]) -> list[Any] | None:
        """The quick way, a column at a time, for a list or a tree with nothing odd about it."""
        met, most, width = [first], 2 * len(self.originals) + 1000, 3 + len(fields)
        add = met.append
        try:
            if fields[0] == "next":
                for node in islice(met, most):
                    if node.next is not None:
                        add(node.next)
            else:
                for node in islice(met, most):
                    if node.left is not None:
                        add(node.left)
                    if node.right is not None:
                        add(node.right)
            places = dict(zip(map(id, met), count()))
            if len(places) < len(met) or len(met) > most:
                return None
            table = [-1, 0, *[len(fields)] * (width - 2)] * len(met)
            if self.origins:
                table[::width] = map(self.origins.get, places, repeat(-1))
            table[1::width] = map(VALUE, met)
            places[id(None)] = -1
            for at, field in enumerate(fields, 3):
                table[at::width] = map(places.__getitem__, map(id, map(attrgetter(field), met)))
            return table
        except (AttributeError, LookupError):
            return None

    def write_one(self, first: Any, kind: dict[str, Any]) -> Any:
        if not hasattr(first, "val"):
            return None if first is None else other(first)
        met, places, origin = [first], {id(first): 0, id(None): -1}, self.origins.get
        table: list[Any] = []
        for node in met:
            if kind["links"]:
                links = [getattr(node, field, None) for field in kind["links"]]
            else:
                links = getattr(node, kind["list"], None) or []
                if not isinstance(links, (list, tuple, set)):
                    return other(links)
            table += (origin(id(node), -1), node.val, len(links))
            for link in links:
                place = places.get(id(link))
                if place is None and hasattr(link, "val"):
                    place = places[id(link)] = len(met)
                    met.append(link)
                table.append(other(link) if place is None else place)
        return table


def show(value: Any) -> Any:
    """A list or a tree as the website writes it. If links meet, each node with its links."""
    if not hasattr(value, "val"):
        return [show(item) for item in value] if isinstance(value, list) else value
    is_nary = hasattr(value, "children")
    fields = [field for field in LINKS if hasattr(value, field)]
    kind = {"links": fields, "list": "children" if is_nary else "neighbors"}
    table, row, rows = Nodes({}, False).write_one(value, kind), 0, []
    while row < len(table):
        rows.append((table[row + 1], table[row + 3 : row + 3 + table[row + 2]]))
        row += 3 + table[row + 2]
    values = dict(enumerate(own for own, _ in rows))
    slots = [0, *(link for _, links in rows for link in [-1] * is_nary + links)]
    if len(slots) - slots.count(-1) > len(rows):
        return "  ".join(f"{own} -> {[values.get(at) for at in links]}" for own, links in rows)
    while slots[-1] == -1:
        slots.pop()
    return [values.get(at) for at in slots]
