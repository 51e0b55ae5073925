"""Calls a Python solution for kata, in the surroundings that LeetCode gives it."""

from __future__ import annotations

import json
import math
import os
import re
import sys
import time
from types import ModuleType
from typing import Any, BinaryIO, Callable, NoReturn

# Later modules win a clash: `Counter` must be the one from `collections`.
READY = ("typing", "collections", "itertools", "functools", "heapq", "bisect", "math")
# LeetCode has these too. They cost start-up time, so they are loaded only if named.
ON_DEMAND = {
    "copy": ("deepcopy",),
    "operator": ("add", "mul", "xor", "or_", "and_", "itemgetter"),
    "random": ("randint", "randrange", "choice", "shuffle"),
    "re": (),
    "string": ("ascii_lowercase", "ascii_uppercase", "ascii_letters"),
    "sys": ("maxsize", "setrecursionlimit"),
}
FRAMES_SHOWN = 4


class SitePackages:
    """Makes installed packages importable, the first time that one is asked for."""

    def find_spec(self, name: str, *_: object) -> Any:
        import importlib.util
        import site

        sys.meta_path.remove(self)
        site.main()
        return importlib.util.find_spec(name)


class Bisect(ModuleType):
    """`bisect` names both a module and a function in it."""

    def __call__(self, *args: Any, **options: Any) -> Any:
        return self.bisect_right(*args, **options)


def surroundings(source: str) -> dict[str, Any]:
    names: dict[str, Any] = {"exit": sys.exit, "quit": sys.exit}
    for title in READY:
        module = __import__(title)
        public = [name for name in vars(module) if not name.startswith("_")]
        for name in getattr(module, "__all__", public):
            # A deprecated name may be listed, and warn when it is fetched.
            if name in vars(module) or name in source:
                names[name] = getattr(module, name)
        names[title] = module
    names["bisect"].__class__ = Bisect
    del names["pow"]
    words = set(re.findall(r"\w+", source))
    for title, members in ON_DEMAND.items():
        if not words.isdisjoint((title, *members)):
            names[title] = __import__(title)
            names.update({name: getattr(names[title], name) for name in members})
    return names


def load(path: str, replies: BinaryIO) -> ModuleType:
    with open(path, encoding="utf-8") as file:
        source = file.read()
    try:
        code = compile(source, path, "exec", dont_inherit=True)
    except SyntaxError as error:
        place = f"{os.path.basename(path)}:{error.lineno}"
        stop(replies, "syntax", f"{type(error).__name__}: {error.msg}\n  at {place}")
    module = sys.modules["solution"] = ModuleType("solution")
    vars(module).update(surroundings(source), __file__=path)
    sys.meta_path.append(SitePackages())
    exec(code, vars(module))
    return module


def caller(module: ModuleType, name: str, replies: BinaryIO) -> Callable[..., Any]:
    solution = getattr(module, "Solution", None)
    if solution is not None and hasattr(solution, name):
        return lambda *arguments: getattr(solution(), name)(*arguments)
    function: Callable[..., Any] | None = getattr(module, name, None)
    if function is None:
        stop(replies, "signature", f"there is no Solution.{name}")
    return function


def other(value: object) -> dict[str, str]:
    return {"other": f"<{type(value).__name__}>"}


def finite(value: object, parents: tuple[int, ...] = ()) -> object:
    """The slow way round what JSON cannot say: NaN, and a list inside itself."""
    if isinstance(value, float) and not math.isfinite(value):
        return {"other": repr(value)}
    if isinstance(value, int) and abs(value) > 10**300:
        return {"other": "<a huge int>"}
    if isinstance(value, (list, tuple)):
        if id(value) in parents or len(parents) > 32:
            return {"other": "<an endless list>"}
        return [finite(item, (*parents, id(value))) for item in value]
    return other(value) if isinstance(value, dict) else value


ENCODER = json.JSONEncoder(allow_nan=False, default=other, separators=(",", ":"))


def reply(replies: BinaryIO, kind: str, value: object) -> None:
    try:
        text = ENCODER.encode(value)
    except (ValueError, TypeError, RecursionError):
        text = ENCODER.encode(finite(value))
    replies.write(f"{kind} {text}\n".encode())
    replies.flush()


def stop(replies: BinaryIO, kind: str, message: str) -> NoReturn:
    reply(replies, kind, message)
    os._exit(1)


def report(error: BaseException, path: str, replies: BinaryIO) -> NoReturn:
    if isinstance(error, MemoryError):
        stop(replies, "memory", "")
    frames: list[tuple[int, str]] = []
    trace = error.__traceback__
    while trace is not None:
        code = trace.tb_frame.f_code
        if code.co_filename == path and (trace.tb_lineno, code.co_name) not in frames[-8:]:
            frames.append((trace.tb_lineno, code.co_name))
        trace = trace.tb_next
    message = f"{type(error).__name__}: {str(error)[:1000]}".rstrip(": ")
    if isinstance(error, RecursionError):
        message = f"stack overflow ({message})"
    elif isinstance(error, SystemExit):
        message = "the solution exited without returning an answer"
    elif isinstance(error, TypeError) and not frames:
        stop(replies, "signature", message)
    for line, function in frames[::-1][:FRAMES_SHOWN]:
        message += f"\n  at {os.path.basename(path)}:{line} in {function}"
    stop(replies, "error", message)


def serve(path: str, name: str, answer_in: int, replies: BinaryIO) -> None:
    solve = None
    for request in open(3, "rb"):
        # Loaded here, so that time spent at the top level counts towards the first case.
        solve = solve or caller(load(path, replies), name, replies)
        count, wants_answer, text = request.split(b" ", 2)
        batch = [json.loads(text) for _ in range(int(count))]
        answer = None
        began = time.perf_counter_ns()
        for arguments in batch:
            answer = solve(*arguments)
        reply(replies, "time", time.perf_counter_ns() - began)
        if answer_in >= 0:
            answer = batch[-1][answer_in]
        reply(replies, "answer", answer if wants_answer == b"1" else 0)


def main() -> None:
    path, name, answer_in, depth = sys.argv[1:]
    sys.argv = [path]
    del sys.path[0]
    sys.setrecursionlimit(int(depth))
    with open(4, "wb") as replies:
        reply(replies, "ready", 0)
        try:
            serve(path, name, int(answer_in), replies)
        except BaseException as error:
            report(error, path, replies)


if __name__ == "__main__":
    main()
