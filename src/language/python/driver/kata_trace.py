"""The driver, with a recorder of the solution's calls and of each line that runs."""

from __future__ import annotations

import ast
import os
import sys
from collections import deque
from dis import get_instructions
from functools import lru_cache
from inspect import CO_GENERATOR, CO_OPTIMIZED, CO_VARARGS, CO_VARKEYWORDS
from opcode import opname
from types import CodeType, FrameType, ModuleType, TracebackType
from typing import Any, Callable, Iterator

from driver import Server, main
from kata_narrator import Listener, Narrator
from kata_values import ENCODE, data_of, fields_of, is_own, own_fields, written

MAX_CALLS, MAX_BYTES, MAX_VALUES, MAX_STEPS = map(int, os.environ["KATA_TRACE_LIMITS"].split())
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp)
# These take a `StopIteration` as the end of what they go through.
ITERATING = ("FOR_ITER", "END_FOR", "YIELD_FROM", "SEND", "END_SEND", "CLEANUP_THROW")


def parameters(code: CodeType) -> list[str]:
    """In the order of the declaration, which has `*rest` before the keywords."""
    names, named = list(code.co_varnames), code.co_argcount + code.co_kwonlyargcount
    has_rest, has_options = (bool(code.co_flags & flag) for flag in (CO_VARARGS, CO_VARKEYWORDS))
    if has_rest:
        names.insert(code.co_argcount, names.pop(named))
    names = names[: named + has_rest + has_options]
    return names[1:] if names[:1] in (["self"], ["cls"]) else names


def last_instruction(frame: FrameType) -> str:
    return opname[frame.f_code.co_code[frame.f_lasti]]


def with_nameless(code: CodeType) -> Iterator[CodeType]:
    """A function's code, and that of its comprehensions and lambdas."""
    yield code
    for inner in code.co_consts:
        if isinstance(inner, CodeType) and inner.co_name.startswith("<"):
            yield from with_nameless(inner)


@lru_cache(maxsize=None)
def names_used(code: CodeType) -> tuple[list[str], set[str]]:
    """Its globals and its attributes, which `co_names` does not tell apart."""
    steps = [step for part in with_nameless(code) for step in get_instructions(part)]
    shared = dict.fromkeys(step.argval for step in steps if step.opname.endswith("_GLOBAL"))
    return list(shared), {it.argval for it in steps if it.opname.endswith(("_ATTR", "_METHOD"))}


def in_sight(frame: FrameType, assigned: set[str]) -> dict[str, Any]:
    """The frame's variables, by the names that its code would use."""
    (named, attributes), shared = names_used(frame.f_code), frame.f_globals
    known = {name: shared[name] for name in named if name in shared and name in assigned}
    known.update(frame.f_locals)
    holders = [(name, it) for name, it in known.items() if callable(it) and name != "self"]
    for name, holder in holders:
        known.update(
            (f"{name}.{key}", it) for key, it in data_of(holder).items() if key in attributes
        )
    this = known.get("self")
    if is_own(type(this)):
        fields, own = fields_of(this), own_fields(this)
        for name in fields:
            if name in own or f"{type(this).__name__}.{name}" not in known:
                known[f"self.{name}"] = fields[name]
        # One that extends a container has items besides its fields.
        if not isinstance(this, (dict, list, set, tuple, deque)):
            del known["self"]
    return {
        name: it for name, it in known.items() if not (callable(it) or isinstance(it, ModuleType))
    }


class Outline:
    """What the text says and the code objects do not."""

    def __init__(self, source: str) -> None:
        # From a code object's first line and name to the line and the name that are shown.
        self.functions: dict[tuple[int, str], tuple[int, str]] = {}
        # The parameters of each named lambda, to tell it from a callback on the same line.
        self.lambdas: dict[int, tuple[str, ...]] = {}
        # From each line of a statement that is one step to its first.
        self.folded: dict[int, int] = {}
        # The file's own names, as against those that it finds ready, such as `inf`.
        self.assigned: set[str] = set()
        for parent in ast.walk(ast.parse(source)):
            if isinstance(parent, ast.Name) and isinstance(parent.ctx, ast.Store):
                self.assigned.add(parent.id)
            elif isinstance(parent, (ast.FunctionDef, ast.ClassDef)):
                self.assigned.add(parent.name)
            for node in ast.iter_child_nodes(parent):
                if isinstance(node, ast.FunctionDef):
                    self.add_function(node, parent)
                elif isinstance(node, ast.Lambda):
                    self.add_lambda(node, parent)
                elif isinstance(parent, ast.stmt) and isinstance(node, ast.expr):
                    self.fold(node, parent)

    def add_function(self, node: ast.FunctionDef, parent: ast.AST) -> None:
        name, first = node.name, min([node.lineno, *(it.lineno for it in node.decorator_list)])
        if node.decorator_list:
            self.folded.update(dict.fromkeys(range(first, node.lineno + 1), node.lineno))
        if name == "__init__" and isinstance(parent, ast.ClassDef):
            name = parent.name
            if name == "Solution" or name.endswith("Node"):
                return
        # The others, such as `__lt__`, are callbacks.
        if not (name.startswith("__") and name.endswith("__")):
            self.functions[first, node.name] = node.lineno, name

    def add_lambda(self, node: ast.Lambda, parent: ast.AST) -> None:
        if isinstance(parent, (ast.Assign, ast.AnnAssign)):
            target = parent.targets[0] if isinstance(parent, ast.Assign) else parent.target
            name = getattr(target, "id", None) or getattr(target, "attr", "__")
            if not name.startswith("__"):
                self.functions[node.lineno, "<lambda>"] = node.lineno, name
                self.lambdas[node.lineno] = tuple(argument.arg for argument in node.args.args)

    def fold(self, node: ast.expr, statement: ast.stmt) -> None:
        """Python goes to and fro in a long statement, and from 3.12 round a comprehension too."""
        last = node.end_lineno or 0
        if last > statement.lineno or any(isinstance(it, COMPREHENSIONS) for it in ast.walk(node)):
            # An expression may end before the bracket that closes its statement.
            last = last if hasattr(statement, "body") else statement.end_lineno or 0
            for line in range(statement.lineno, last + 1):
                self.folded[line] = statement.lineno

    def header(self, code: CodeType) -> str | None:
        found = self.functions.get((code.co_firstlineno, code.co_name))
        if found is None or not code.co_flags & CO_OPTIMIZED:
            return None
        if code.co_name == "<lambda>":
            if self.lambdas[code.co_firstlineno] != code.co_varnames[: code.co_argcount]:
                return None
        return " ".join([*map(str, found), *parameters(code)])


class Recorder:
    def __init__(self, path: str) -> None:
        with open(path, encoding="utf-8") as file:
            source = file.read()
        self.path, self.outline = path, Outline(source)
        self.narrator: Narrator | None = None
        if os.path.exists(os.environ["KATA_CUES"]):
            self.narrator = Narrator(os.environ["KATA_CUES"], source, self.send, MAX_VALUES)
        self.file = open(os.environ["KATA_TRACE"], "ab", buffering=0)
        self.calls = self.bytes = self.steps = self.step_bytes = 0
        self.is_stepping = True
        # From each exception's `id` to the length of the events once it was thrown.
        self.thrown: dict[int, int] = {}

    def write(self, event: str) -> None:
        self.file.write(event.encode(errors="replace") + b"\n")

    def send(self, event: str) -> None:
        self.bytes += len(event)
        if self.calls > MAX_CALLS or self.bytes > MAX_BYTES:
            self.write("cut")
            os._exit(0)
        self.write(event)

    def enter(self, frame: FrameType, _event: str, _argument: object) -> Call | None:
        code = frame.f_code
        if code.co_filename != self.path:
            return None
        if isinstance(frame.f_trace, Call):
            return frame.f_trace.resume(frame)
        header = self.outline.header(code)
        if header is None:
            return None
        self.calls += 1
        known = frame.f_locals
        values = ",".join(written(known.get(name), MAX_VALUES) for name in parameters(code))
        self.send(f"call {header} [{values}]")
        return Call(self, frame, int(header.split()[0]))

    def variables(self, frame: FrameType) -> str:
        known = in_sight(frame, self.outline.assigned)
        pairs = ",".join(f"{ENCODE(name)}:{written(it, MAX_VALUES)}" for name, it in known.items())
        self.step_bytes += len(pairs)
        return "{" + pairs + "}"

    def step(self, kind: str, line: int, variables: str) -> None:
        self.steps += 1
        if self.steps > MAX_STEPS or self.step_bytes > MAX_BYTES:
            self.is_stepping = False
            return self.write("enough")
        self.write(f"{kind} {line} {variables}")

    def has_seen(self, way: TracebackType | None) -> bool:
        """Whether an exception came this way out of a recorded call."""
        while way is not None:
            code = way.tb_frame.f_code
            if code.co_filename == self.path and self.outline.header(code):
                return True
            way = way.tb_next
        return False

    def end_at(self, crash: BaseException) -> None:
        """Only once nothing has caught it is an exception known to be the last step."""
        # Python stops tracing when the stack overflows inside the recorder.
        was_seen = sys.gettrace() is not None and self.has_seen(crash.__traceback__)
        sys.settrace(None)
        if was_seen and id(crash) in self.thrown:
            self.file.truncate(self.thrown[id(crash)])


class Call:
    """The trace function of one frame. A generator keeps it from one `yield` to the next."""

    def __init__(self, recorder: Recorder, frame: FrameType, line: int) -> None:
        self.recorder, self.number = recorder, recorder.calls
        self.line: int | None = None
        self.paused_line: int | None = None
        self.is_resumed = self.is_raising = self.is_closing = False
        self.told = ""
        if recorder.is_stepping:
            self.told = recorder.variables(frame)
            recorder.write(f"state {self.told}")
        self.listener = Listener(recorder.narrator, frame, line) if recorder.narrator else None

    def resume(self, frame: FrameType) -> Call:
        self.recorder.send(f"resume {self.recorder.calls - self.number + 1}")
        if self.listener:
            self.listener.resume()
        self.line, self.is_resumed, self.is_raising = self.paused_line, True, False
        return self

    def __call__(self, frame: FrameType, event: str, argument: Any) -> Call:
        if event == "line":
            self.is_raising = False
            folded = self.recorder.outline.folded.get(frame.f_lineno)
            if folded is None or folded != self.line:
                self.end_line(frame, "step")
                self.line = folded or frame.f_lineno
                if self.listener:
                    self.listener.reach(self.line)
        elif event == "exception":
            self.throw(frame, *argument)
        elif event == "return":
            self.paused_line = self.line
            self.end_line(frame, "step")
            if self.listener:
                self.listener.leave(argument)
            self.recorder.send(self.ending(frame, argument))
        return self

    def end_line(self, frame: FrameType, kind: str) -> None:
        frame.f_trace_lines = self.recorder.is_stepping
        if self.line is not None and self.recorder.is_stepping:
            earlier, self.told = self.told, self.recorder.variables(frame)
            # The rest of a line that yielded is a step only if something has changed meanwhile.
            if not self.is_resumed or self.told != earlier:
                self.recorder.step(kind, self.line, self.told)
        self.line, self.is_resumed = None, False

    def throw(self, frame: FrameType, kind: type, error: object, way: TracebackType | None) -> None:
        if issubclass(kind, StopIteration) and last_instruction(frame) in ITERATING:
            return
        self.is_raising, self.is_resumed = True, False
        # A generator that is closed has not failed.
        self.is_closing = kind is GeneratorExit
        self.line = None if self.is_closing else frame.f_lineno
        self.end_line(frame, "threw")
        if not self.recorder.has_seen(way and way.tb_next):
            self.recorder.thrown[id(error)] = os.fstat(self.recorder.file.fileno()).st_size

    def ending(self, frame: FrameType, value: object) -> str:
        """Python says `return` however a frame is left, so the last instruction must tell."""
        last = last_instruction(frame)
        if not frame.f_code.co_flags & CO_GENERATOR:
            return f"return {written(value, MAX_VALUES)}" if "RETURN" in last else "unwind"
        is_raising = value is None and (self.is_raising or last in ("RERAISE", "END_FINALLY"))
        if "RETURN" in last or is_raising and self.is_closing:
            return "finish"
        return "unwind" if is_raising else f"yield {written(value, MAX_VALUES)}"


class TracingServer(Server):
    recorder: Recorder | None = None

    def load(self) -> Callable[..., Any]:
        solve = super().load()
        # Only now, so that what the file calls at its top level is not recorded.
        self.recorder = Recorder(self.path)
        sys.settrace(self.recorder.enter)
        return solve

    def answer(self, count: int, wants: str, text: str) -> None:
        try:
            super().answer(count, wants, text)
        except BaseException as crash:
            if self.recorder is not None:
                self.recorder.end_at(crash)
            raise


if __name__ == "__main__":
    main(TracingServer)
