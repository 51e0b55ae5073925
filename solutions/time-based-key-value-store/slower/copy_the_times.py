# Each `get` copies all of a key's times into a list before it searches them.
from bisect import bisect_right
from collections import defaultdict


class TimeMap:
    def __init__(self) -> None:
        self.history: dict[str, dict[int, str]] = defaultdict(dict)

    def set(self, key: str, value: str, timestamp: int) -> None:
        self.history[key][timestamp] = value

    def get(self, key: str, timestamp: int) -> str:
        times = list(self.history[key])
        count = bisect_right(times, timestamp)
        return self.history[key][times[count - 1]] if count else ""
