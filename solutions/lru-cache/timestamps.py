# The least recently used key is the one with the oldest stamp.
from heapq import heappop, heappush


class LRUCache:
    def __init__(self, capacity: int) -> None:
        self.capacity = capacity
        self.clock = 0
        self.entries: dict[int, tuple[int, int]] = {}  # the value, and its latest stamp
        self.uses: list[tuple[int, int]] = []  # a heap of stamps, each with its key

    def get(self, key: int) -> int:
        if key not in self.entries:
            return -1
        value, _ = self.entries[key]
        self.put(key, value)
        return value

    def put(self, key: int, value: int) -> None:
        self.clock += 1
        self.entries[key] = (value, self.clock)
        heappush(self.uses, (self.clock, key))
        while len(self.entries) > self.capacity:
            stamp, oldest = heappop(self.uses)
            if self.entries[oldest][1] == stamp:
                del self.entries[oldest]
