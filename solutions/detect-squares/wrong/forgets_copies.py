# verdict: wrong-answer
# Counts a repeated point once, though each copy makes a square of its own.
class DetectSquares:
    def __init__(self):
        self.points = set()

    def add(self, point):
        self.points.add(tuple(point))

    def count(self, point):
        x, y = point
        return sum(
            (x, far_y) in self.points and (far_x, y) in self.points
            for far_x, far_y in self.points
            if far_x != x and abs(far_x - x) == abs(far_y - y)
        )
