"""Works out a walkthrough's expressions in the real frames, at the lines that its cues name."""

from __future__ import annotations

import ast
import json
import random
from collections import deque
from copy import copy, deepcopy
from types import CodeType, FrameType, SimpleNamespace
from typing import Any, Callable

from kata_expressions import expression, follow, listed, many
from kata_values import ENCODE, Writer, fields_of, is_own, links_of, nodes_from, written

NOTHING: Any = object()


def place_in(whole: Any, part: Any) -> Any:
    """A node's place is its row in the table of `whole`; in a graph, it is its value."""
    shape = links_of(fields_of(part)) if is_own(type(part)) else None
    if shape is None:
        return part
    if shape[0] == "graph":
        return part.val
    return next((at for at, it in enumerate(nodes_from(whole, shape[1])) if it is part), None)


class Narrator:
    def __init__(self, path: str, source: str, write: Callable[[str], None], room: int) -> None:
        with open(path, encoding="utf-8") as file:
            script = json.load(file)
        self.views, self.cues, self.write, self.room = script["show"], script["cues"], write, room
        # A reference that picks a pivot by chance must walk the same way each time.
        random.seed(0)
        nodes = list(ast.walk(ast.parse(source)))
        self.blocks = {
            it.lineno: it for it in nodes if isinstance(it, (ast.If, ast.While, ast.For))
        }
        self.definitions = {it.lineno: it for it in nodes if isinstance(it, ast.FunctionDef)}
        self.open: list[Listener] = []
        self.ready: dict[str, Any] = {"many": many, "listed": listed, "follow": follow}

    def cues_at(self, time: str, line: int | None) -> list[tuple[int, Any]]:
        return [it for it in enumerate(self.cues) if (it[1]["time"], it[1]["line"]) == (time, line)]

    def has_cue_in(self, first_line: int) -> bool:
        last = self.definitions[first_line].end_lineno or 0
        return any(first_line <= (cue["line"] or 0) <= last for cue in self.cues)

    def plain(self, value: object) -> object:
        return Writer(self.room).value(value, 0)


class Listener:
    """Follows one call."""

    def __init__(self, narrator: Narrator, frame: FrameType, line: int) -> None:
        self.narrator, self.frame, self.first_line, self.line = narrator, frame, line, line
        # From the line of each `for` loop to the number of its round, from 0.
        self.turns: dict[int, int] = {}
        self.olds: dict[CodeType, Any] = {}
        self.before: dict[str, object] | None = None
        self.extra: dict[str, Any] = {}
        narrator.open.append(self)
        # There is nothing to draw of an object until it has been made.
        self.opens_late = frame.f_code.co_name == "__init__" and not narrator.has_cue_in(line)
        if len(narrator.open) == 1:
            arguments = {name: it for name, it in frame.f_locals.items() if name != "self"}
            narrator.ready["given"] = SimpleNamespace(**arguments)
            narrator.ready["original"] = SimpleNamespace(**deepcopy(arguments))
            if not self.opens_late:
                self.tell("opening", None)
        self.tell("after", line)

    def resume(self) -> None:
        self.narrator.open.append(self)
        self.line = self.first_line

    def reach(self, line: int) -> None:
        self.end_line(line)
        if not self.is_in_loop(line):
            self.turns[line] = -1
        self.line, self.before, self.extra, self.olds = line, None, {}, {}
        self.tell("before", line)
        cues = self.narrator.cues_at("after", line)
        if cues:
            self.before = self.variables()
        for _, cue in cues:
            for text in [cue["when"] or "0", *cue["values"]]:
                self.keep_old_values(text)

    def leave(self, value: object) -> None:
        self.extra["returned"] = value
        self.end_line(None)
        if len(self.narrator.open) == 1:
            self.before = None
            self.open_if_late()
            self.tell("closing", None)
        self.narrator.open.pop()

    def open_if_late(self) -> None:
        if self.opens_late:
            self.opens_late, self.before = False, None
            self.tell("opening", None)

    def end_line(self, following: int | None) -> None:
        # A cue at a `def` is for its calls, and not for the statement that defines it.
        if self.line == self.first_line or self.line in self.narrator.definitions:
            return
        block = self.narrator.blocks.get(self.line)
        if block is not None:
            body = range(block.body[0].lineno, (block.body[-1].end_lineno or 0) + 1)
            self.extra["entered"] = following in body
            if isinstance(block, ast.For):
                if following not in body:
                    return
                self.turns[self.line] += 1
        self.tell("after", self.line, following)

    def is_in_loop(self, header: int) -> bool:
        loop = self.narrator.blocks.get(header)
        return isinstance(loop, ast.For) and header <= self.line <= (loop.end_lineno or 0)

    def keep_old_values(self, text: str) -> None:
        try:
            for form, code in expression(text).forms:
                if form == "old":
                    value = eval(code, self.scope())
                    is_container = isinstance(value, (list, dict, set, deque))
                    self.olds[code] = copy(value) if is_container else value
        except Exception:  # it is said if the value is asked for
            return

    def scope(self) -> dict[str, Any]:
        """A caller's variable is in sight unless an inner call has one of that name."""
        seen = dict(self.frame.f_globals)
        for call in self.narrator.open:
            code = call.frame.f_code
            own = code.co_varnames + code.co_cellvars
            seen = {name: it for name, it in seen.items() if name not in own}
            seen.update(call.frame.f_locals)
        return {"depth": len(self.narrator.open), **self.narrator.ready, **self.extra, **seen}

    def value(self, text: str) -> Any:
        code, forms = expression(text)
        return eval(code, {**self.scope(), "kata_form": lambda at: self.form(*forms[at])})

    def value_if_any(self, text: str) -> Any:
        try:
            return self.value(text)
        except (NameError, AttributeError, LookupError, TypeError, ValueError):
            return NOTHING

    def form(self, form: str, code: CodeType) -> Any:
        if form == "old":
            if code not in self.olds:
                raise NameError("it had no value before this line")
            return self.olds[code]
        if form == "has":
            scope = self.scope()
            return all(name in scope for name in code.co_names)
        if form == "turn":
            return self.turn(code.co_names)
        values = []
        for call in self.narrator.open:
            try:
                values.append(eval(code, {**call.frame.f_globals, **call.frame.f_locals}))
            except (NameError, AttributeError):
                continue
        return values

    def turn(self, names: tuple[str, ...]) -> int:
        for call in reversed(self.narrator.open):
            for header, turn in call.turns.items():
                loop = self.narrator.blocks.get(header)
                if isinstance(loop, ast.For) and call.is_in_loop(header) and turn >= 0:
                    if any(getattr(it, "id", None) in names for it in ast.walk(loop.target)):
                        return turn
        raise NameError("no `for` loop is setting that name here")

    def shown(self, view: Any) -> Any:
        holds = self.value_if_any(view["when"] or "True")
        return self.value_if_any(view["value"]) if holds and holds is not NOTHING else NOTHING

    def variables(self) -> dict[str, object]:
        """Those that are shown, and the call's own that may be indices."""
        known = {k: it for k, it in self.frame.f_locals.items() if isinstance(it, (int, str))}
        known.update((view["key"], self.shown(view)) for view in self.narrator.views)
        # Sorted, since each version of Python has its own order for a frame's variables.
        names = sorted(name for name, it in known.items() if it is not NOTHING)
        return {name: self.narrator.plain(known[name]) for name in names}

    def places(self, view: Any) -> list[object]:
        """Where its pointers, the ends of its window and its marks are."""
        whole = self.shown(view)
        parts = [self.value_if_any(text) for text in view["places"]]
        marked = self.value_if_any(view["mark"]) if view["mark"] else NOTHING
        parts += [] if marked is NOTHING else list(marked)
        return [
            None if NOTHING in (whole, it) else self.narrator.plain(place_in(whole, it))
            for it in parts
        ]

    def tell(self, time: str, line: int | None, following: int | None = None) -> None:
        for number, cue in self.narrator.cues_at(time, line):
            state, text = self.state(), cue["when"]
            try:
                shot: dict[str, Any] = {}
                if text is None or self.value(text):
                    shot = {"line": self.line, "def": self.first_line, "next": following}
                    shot["values"] = []
                    for text in cue["values"]:
                        shot["values"].append(self.narrator.plain(self.value(text)))
                    text = None
                    shot.update(before=self.before, after=self.variables())
                    shot["places"] = list(map(self.places, self.narrator.views))
                if self.state() != state:
                    raise ValueError("an expression here changes a variable of the run")
            except Exception as error:  # the pack's expression may fail in any way
                fault = {"cue": number, "expression": text, "error": str(error)}
                return self.narrator.write(f"fault {ENCODE(fault)}")
            if shot:
                self.narrator.open[0].open_if_late()
                return self.narrator.write(f"shot {ENCODE({'cue': number, **shot})}")

    def state(self) -> list[str]:
        return [written(it, self.narrator.room) for it in self.frame.f_locals.values()]
