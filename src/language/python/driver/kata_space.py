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

# Loads the solution anew, and gives a call of it and a list that holds its arguments.
Prepare = Callable[[], "tuple[Callable[[], Any], list[Any]]"]


def measure(prepare: Prepare) -> list[int]:
    depth = depth_of(prepare()[0])
    return [heap_of(*prepare()) if depth <= MAX_TRACED_DEPTH else 0, depth * FRAME_BYTES]


def depth_of(call: Callable[[], Any]) -> int:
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
    call()
    sys.settrace(None)
    return deepest


def heap_of(call: Callable[[], Any], arguments: list[Any]) -> int:
    """The most that was held at once, less what is freed with the answer and the arguments."""
    # Collecting also empties the lists of spare objects, which would pass for live ones.
    gc.collect()
    tracemalloc.start()
    answer = call()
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
    return max(0, peak - max(0, answer_bytes))
