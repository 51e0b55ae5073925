# When the minimum is popped, `min` reads the whole stack for the next one.
class MinStack:
    def __init__(self) -> None:
        self.values: list[int] = []
        self.least = 0

    def push(self, val: int) -> None:
        self.least = min(self.least, val) if self.values else val
        self.values.append(val)

    def pop(self) -> None:
        if self.values.pop() == self.least:
            self.least = min(self.values, default=0)

    def top(self) -> int:
        return self.values[-1]

    def getMin(self) -> int:
        return self.least
