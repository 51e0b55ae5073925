# For each opposite corner, `count` reads all the points to find the other two.
class DetectSquares:
    def __init__(self) -> None:
        self.points: list[tuple[int, int]] = []

    def add(self, point: list[int]) -> None:
        self.points.append((point[0], point[1]))

    def count(self, point: list[int]) -> int:
        x, y = point
        ways = 0
        for far_x, far_y in self.points:
            if far_x != x and abs(far_x - x) == abs(far_y - y):
                ways += self.points.count((x, far_y)) * self.points.count((far_x, y))
        return ways
