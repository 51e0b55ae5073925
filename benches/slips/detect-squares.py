from collections import Counter


class DetectSquares:

    def __init__(self):
        self.pts = Counter()

    def add(self, point: List[int]) -> None:
        self.pts[tuple(point)] += 1

    def count(self, point: List[int]) -> int:
        px, py = point
        total = 0
        for (x, y), k in self.pts.items():
            if abs(x - px) != abs(y - py):
                continue
            total += k * self.pts[(x, py)] * self.pts[(px, y)]
        return total
