"""Holds many copies of a solution, so that one process can try them all."""

import sys
from typing import Any, Dict, List

# kata adds the copies after the end of this file.
SOURCES: List[str] = []
LOADED: Dict[int, Dict[str, Any]] = {}
# Far deeper than a quick case can go, and much sooner reached than the driver's limit.
sys.setrecursionlimit(10_000)


class Solution:
    def screen(self, name: str, which: int, *arguments: Any) -> Any:
        try:
            if which not in LOADED:
                LOADED.clear()
                LOADED[which] = {key: it for key, it in globals().items() if key != "Solution"}
                exec(SOURCES[which], LOADED[which])
            return getattr(LOADED[which]["Solution"](), name)(*arguments)
        except Exception:
            return None
