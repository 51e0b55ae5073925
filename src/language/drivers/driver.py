"""Calls a Python solution for kata, in the surroundings that LeetCode gives it."""

from __future__ import annotations

import json
import math
import os
import re
import sys
import time
from itertools import chain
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
PLAIN = frozenset((list, tuple))
# After a shorter call, the time and the answer go out in one write.
LONG_CALL_NS = 1_000_000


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


def solution_class(names: dict[str, Any]) -> Any:
    """`Solution`, which may stand inside another class."""
    outer = [value for value in names.values() if isinstance(value, type)]
    inner = [vars(holder)["Solution"] for holder in outer if "Solution" in vars(holder)]
    return names.get("Solution", inner[-1] if inner else None)


def caller(module: ModuleType, name: str, replies: BinaryIO) -> Callable[..., Any]:
    solution = solution_class(vars(module))
    if solution is not None and hasattr(solution, name):
        return lambda *arguments: getattr(solution(), name)(*arguments)
    function: Callable[..., Any] | None = getattr(module, name, None)
    if function is None:
        stop(replies, "signature", f"there is no Solution.{name}")
    return function


class Lists:
    """Reads a deque, a view, an iterator or a set where the problem asks for a list."""

    def __init__(self, levels: int, free_levels: int) -> None:
        self.levels = levels
        self.free_levels = free_levels  # a set has no order, so it will do only this far down
        self.met = ""

    def are_plain(self, answer: Any) -> bool:
        """Looks below the top level, without a loop in Python."""
        for level in range(1, self.levels):
            answer = answer if level == 1 else list(chain.from_iterable(answer))
            if not PLAIN.issuperset(map(type, answer)):
                return False
        return True

    def read(self, value: Any, level: int = 0) -> Any:
        if level == self.levels or isinstance(value, (str, bytes, dict)):
            return value
        is_set = isinstance(value, (set, frozenset))
        if not hasattr(type(value), "__iter__") or is_set and level >= self.free_levels:
            return value
        if not isinstance(value, (list, tuple)):
            self.met = type(value).__name__
        if level + 1 == self.levels:
            return list(value)
        return [self.read(item, level + 1) for item in value]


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


def serve(path: str, name: str, answer_in: int, lists: Lists, replies: BinaryIO) -> None:
    solve = None
    decode, now = json.JSONDecoder().raw_decode, time.perf_counter_ns
    reads_lists = lists.levels > 0 and answer_in < 0
    for request in open(3, encoding="utf-8", newline="\n"):
        # Loaded here, so that time spent at the top level counts towards the first case.
        solve = solve or caller(load(path, replies), name, replies)
        count, wants_answer, text = request.split(" ", 2)
        batch = [decode(text)[0] for _ in range(int(count))]
        answer = None
        began = now()
        for arguments in batch:
            answer = solve(*arguments)
            # An iterator has yet to do its work, so it is read on the clock.
            if reads_lists and type(answer) not in PLAIN:
                answer = lists.read(answer)
        elapsed = now() - began
        if reads_lists and type(answer) in PLAIN and not lists.are_plain(answer):
            began = now()
            answer = lists.read(answer)
            elapsed += now() - began
        if lists.met:
            reply(replies, "converted", lists.met)
            lists.met = ""
        replies.write(b"time %d\n" % elapsed)
        if elapsed > LONG_CALL_NS:
            replies.flush()
        if answer_in >= 0:
            answer = batch[-1][answer_in]
        reply(replies, "answer", answer if wants_answer == "1" else 0)


def main() -> None:
    path, name, answer_in, depth, levels, free_levels = sys.argv[1:]
    sys.argv = [path]
    del sys.path[0]
    sys.setrecursionlimit(int(depth))
    with open(4, "wb") as replies:
        reply(replies, "ready", 0)
        try:
            serve(path, name, int(answer_in), Lists(int(levels), int(free_levels)), replies)
        except BaseException as error:
            report(error, path, replies)


if __name__ == "__main__":
    main()
