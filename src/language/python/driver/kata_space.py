"""Counts the heap and the depth of the stack that one call uses."""

from __future__ import annotations

import gc
import sys
import tracemalloc
from typing import Any, Callable

# Frames are not where `tracemalloc` sees them. This is about the size of a small one.
FRAME_BYTES = 128


def measure(call: Callable[[], Any], let_go: Callable[[], None]) -> list[int]:
    """Gives the heap without the answer, and the stack. `let_go` drops the arguments."""
    depth = deepest = 0

    def follow(_frame: object, event: str, _value: object) -> None:
        nonlocal depth, deepest
        if event == "call":
            depth += 1
            if depth > deepest:
                deepest = depth
        elif event == "return":
            depth -= 1

    # Collecting also empties the lists of spare objects, which would pass for live ones.
    gc.collect()
    tracemalloc.start()
    sys.setprofile(follow)
    answer = call()
    sys.setprofile(None)
    peak = tracemalloc.get_traced_memory()[1]
    gc.collect()
    with_answer = tracemalloc.get_traced_memory()[0]
    let_go()
    # A global may hold it too.
    if isinstance(answer, list):
        answer.clear()
    del answer
    gc.collect()
    answer_bytes = with_answer - tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    return [max(0, peak - max(0, answer_bytes)), deepest * FRAME_BYTES]
