# verdict: wrong-answer
# Lets the query point be its own opposite corner, in a square of side 0.
class DetectSquares:
    def __init__(self):
        self.copies = Counter()

    def add(self, point):
        self.copies[tuple(point)] += 1

    def count(self, point):
        x, y = point
        return sum(
            copies * self.copies[x, far_y] * self.copies[far_x, y]
            for (far_x, far_y), copies in self.copies.items()
            if abs(far_x - x) == abs(far_y - y)
        )
