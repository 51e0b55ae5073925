# Another point in the query's column fixes one side. The square then lies to
# its left or to its right, and the copies of its corners multiply.
from collections import Counter, defaultdict


class DetectSquares:
    def __init__(self) -> None:
        # For each x, the number of copies at each y.
        self.columns: dict[int, Counter[int]] = defaultdict(Counter)

    def add(self, point: list[int]) -> None:
        x, y = point
        self.columns[x][y] += 1

    def count(self, point: list[int]) -> int:
        x, y = point
        if x not in self.columns:
            return 0
        ways = 0
        for other_y, copies in self.columns[x].items():
            side = other_y - y
            if side == 0:
                continue
            for other_x in (x - side, x + side):
                if column := self.columns.get(other_x):
                    ways += copies * column[y] * column[other_y]
        return ways
