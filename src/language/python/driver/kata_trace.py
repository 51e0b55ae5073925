"""The driver, with a recorder of the solution's calls and of each line that runs."""

from __future__ import annotations

import ast
import os
import sys
from inspect import CO_GENERATOR, CO_OPTIMIZED, CO_VARARGS, CO_VARKEYWORDS
from opcode import opname
from types import CodeType, FrameType, ModuleType
from typing import Any, Callable

from driver import Server, main
from kata_values import ENCODE, fields_of, written

MAX_CALLS, MAX_BYTES, MAX_VALUES, MAX_STEPS = map(int, os.environ["KATA_TRACE_LIMITS"].split())
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp)


def parameters(code: CodeType) -> list[str]:
    """In the order of the declaration, which has `*rest` before the keywords."""
    names, named = list(code.co_varnames), code.co_argcount + code.co_kwonlyargcount
    has_rest, has_options = (bool(code.co_flags & flag) for flag in (CO_VARARGS, CO_VARKEYWORDS))
    if has_rest:
        names.insert(code.co_argcount, names.pop(named))
    names = names[: named + has_rest + has_options]
    return names[1:] if names[:1] in (["self"], ["cls"]) else names


class Outline:
    """What the text says and the code objects do not."""

    def __init__(self, source: str) -> None:
        # From a code object's first line and name to the line and the name that are shown.
        self.functions: dict[tuple[int, str], tuple[int, str]] = {}
        # The parameters of each named lambda, to tell it from a callback on the same line.
        self.lambdas: dict[int, tuple[str, ...]] = {}
        # From each line of a statement with a comprehension to its first.
        self.folded: dict[int, int] = {}
        for parent in ast.walk(ast.parse(source)):
            for node in ast.iter_child_nodes(parent):
                if isinstance(node, ast.FunctionDef):
                    self.add_function(node, parent)
                elif isinstance(node, ast.Lambda):
                    self.add_lambda(node, parent)
                elif isinstance(parent, ast.stmt) and isinstance(node, ast.expr):
                    self.fold(node, parent)

    def add_function(self, node: ast.FunctionDef, parent: ast.AST) -> None:
        name = node.name
        if name == "__init__" and isinstance(parent, ast.ClassDef):
            name = parent.name
            if name == "Solution" or name.endswith("Node"):
                return
        # The others, such as `__lt__`, are callbacks.
        if not (name.startswith("__") and name.endswith("__")):
            first = min([node.lineno, *(mark.lineno for mark in node.decorator_list)])
            self.functions[first, node.name] = node.lineno, name

    def add_lambda(self, node: ast.Lambda, parent: ast.AST) -> None:
        if isinstance(parent, (ast.Assign, ast.AnnAssign)):
            target = parent.targets[0] if isinstance(parent, ast.Assign) else parent.target
            name = getattr(target, "id", None) or getattr(target, "attr", "__")
            if not name.startswith("__"):
                self.functions[node.lineno, "<lambda>"] = node.lineno, name
                self.lambdas[node.lineno] = tuple(argument.arg for argument in node.args.args)

    def fold(self, node: ast.expr, statement: ast.stmt) -> None:
        """From Python 3.12, each round of a comprehension is a line of the function around it."""
        if any(isinstance(inner, COMPREHENSIONS) for inner in ast.walk(node)):
            for line in range(statement.lineno, (node.end_lineno or 0) + 1):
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
            self.path, self.outline = path, Outline(file.read())
        self.file = open(os.environ["KATA_TRACE"], "ab", buffering=0)
        self.calls = self.bytes = self.steps = self.step_bytes = 0
        self.is_stepping = True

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
        return Call(self, frame)

    def variables(self, frame: FrameType) -> str:
        if not self.is_stepping:
            return "{}"
        shared = frame.f_globals
        known = {name: shared[name] for name in frame.f_code.co_names if name in shared}
        known.update(frame.f_locals)
        if "self" in known:
            known.update((f"self.{name}", it) for name, it in fields_of(known.pop("self")).items())
        texts = {
            name: written(value, MAX_VALUES)
            for name, value in known.items()
            if not callable(value) and not isinstance(value, ModuleType)
        }
        self.step_bytes += sum(map(len, texts.values()))
        return "{" + ",".join(f"{ENCODE(name)}:{text}" for name, text in texts.items()) + "}"

    def step(self, line: int, variables: str) -> None:
        self.steps += 1
        if self.steps > MAX_STEPS or self.step_bytes > MAX_BYTES:
            self.is_stepping = False
            return self.write("enough")
        self.write(f"step {line} {variables}")


class Call:
    """The trace function of one frame. A generator keeps it from one `yield` to the next."""

    def __init__(self, recorder: Recorder, frame: FrameType) -> None:
        self.recorder, self.number = recorder, recorder.calls
        self.line: int | None = None
        self.is_raising = False
        recorder.write(f"state {recorder.variables(frame)}")

    def resume(self, frame: FrameType) -> Call:
        self.recorder.send(f"resume {self.recorder.calls - self.number + 1}")
        self.is_raising = False
        return self

    def __call__(self, frame: FrameType, event: str, argument: Any) -> Call:
        if event == "line":
            self.is_raising = False
            folded = self.recorder.outline.folded.get(frame.f_lineno)
            if folded is None or folded != self.line:
                self.finish_line(frame)
                self.line = folded or frame.f_lineno
        elif event == "exception":
            self.is_raising = not issubclass(argument[0], StopIteration)
        elif event == "return":
            self.finish_line(frame)
            self.recorder.send(self.ending(frame, argument))
        return self

    def finish_line(self, frame: FrameType) -> None:
        frame.f_trace_lines = self.recorder.is_stepping
        if self.line is not None and self.recorder.is_stepping:
            self.recorder.step(self.line, self.recorder.variables(frame))
        self.line = None

    def ending(self, frame: FrameType, value: object) -> str:
        """Python says `return` however a frame is left, so the last instruction must tell."""
        last = opname[frame.f_code.co_code[frame.f_lasti]]
        if not frame.f_code.co_flags & CO_GENERATOR:
            return f"return {written(value, MAX_VALUES)}" if "RETURN" in last else "unwind"
        if "RETURN" in last:
            return "finish"
        is_raising = self.is_raising or last in ("RERAISE", "END_FINALLY")
        return "unwind" if is_raising and value is None else f"yield {written(value, MAX_VALUES)}"


class TracingServer(Server):
    def load(self) -> Callable[..., Any]:
        solve = super().load()
        # Only now, so that what the file calls at its top level is not recorded.
        sys.settrace(Recorder(self.path).enter)
        return solve


if __name__ == "__main__":
    main(TracingServer)
