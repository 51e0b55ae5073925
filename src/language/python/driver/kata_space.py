"""Counts the depth of the stack and the heap that a call uses."""

from __future__ import annotations

import gc
import sys
import tracemalloc
from typing import Any, Callable

# Frames are not where `tracemalloc` sees them. This is about the size of a small one.
FRAME_BYTES = 128
# It walks the whole stack at each allocation, so under a deeper one the heap is not counted.
MAX_TRACED_DEPTH = 300

Solve = Callable[["list[Any]"], Any]


def measure(load: Callable[[], Solve], read: Callable[[], list[Any]]) -> list[int]:
    """`load` loads the solution anew, and `read` gives a new list of its arguments."""
    depth = depth_of(load(), read())
    return [heap_of(load(), read) if depth <= MAX_TRACED_DEPTH else 0, depth * FRAME_BYTES]


def depth_of(solve: Solve, arguments: list[Any]) -> int:
    depth = deepest = 0

    def leave(_frame: object, event: str, _value: object) -> Any:
        nonlocal depth
        if event == "return":
            depth -= 1
        return leave

    def enter(frame: Any, _event: str, _value: object) -> Any:
        nonlocal depth, deepest
        depth += 1
        if depth > deepest:
            deepest = depth
        frame.f_trace_lines = False
        return leave

    sys.settrace(enter)
    solve(arguments)
    sys.settrace(None)
    return deepest


def heap_of(solve: Solve, read: Callable[[], list[Any]]) -> int:
    """The most that was held at once, less the arguments and what is freed with the answer."""
    # With the arguments counted too, a value that replaces one of theirs costs nothing.
    reset_peak = getattr(tracemalloc, "reset_peak", None)  # from Python 3.9
    if reset_peak:
        gc.collect()
        tracemalloc.start()
    arguments = read()
    # Collecting also empties the lists of spare objects, which would pass for live ones.
    gc.collect()
    (reset_peak or tracemalloc.start)()
    input_bytes = tracemalloc.get_traced_memory()[0]
    answer = solve(arguments)
    peak = tracemalloc.get_traced_memory()[1]
    gc.collect()
    with_answer = tracemalloc.get_traced_memory()[0]
    # A global may hold it too.
    if isinstance(answer, list):
        answer.clear()
    del answer, arguments[:]
    gc.collect()
    answer_bytes = with_answer - tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    return max(0, peak - max(input_bytes, answer_bytes))
