# verdict: wrong-answer
# Counts every rectangle, without asking whether its sides are equal.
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
            if far_x != x and far_y != y
        )
