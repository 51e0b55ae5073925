# What lies below a value never changes while it is there. So each value can
# carry the minimum of itself and all below it.
class MinStack:
    def __init__(self) -> None:
        self.entries: list[tuple[int, int]] = []  # a value, and that minimum

    def push(self, val: int) -> None:
        smallest = min(val, self.getMin()) if self.entries else val
        self.entries.append((val, smallest))

    def pop(self) -> None:
        self.entries.pop()

    def top(self) -> int:
        return self.entries[-1][0]

    def getMin(self) -> int:
        return self.entries[-1][1]
