# The opposite corner fixes a square. The other two corners each share one
# coordinate with it, and one with the query.
from collections import Counter


class DetectSquares:
    def __init__(self) -> None:
        self.copies: Counter[tuple[int, int]] = Counter()

    def add(self, point: list[int]) -> None:
        x, y = point
        self.copies[x, y] += 1

    def count(self, point: list[int]) -> int:
        x, y = point
        ways = 0
        for (far_x, far_y), copies in self.copies.items():
            if far_x != x and abs(far_x - x) == abs(far_y - y):
                ways += copies * self.copies[x, far_y] * self.copies[far_x, y]
        return ways
