# `min` reads all the distances, k times.
class Solution:
    def kClosest(self, points: list[list[int]], k: int) -> list[list[int]]:
        distances = [x * x + y * y for x, y in points]
        closest = []
        for _ in range(k):
            at = distances.index(min(distances))
            del distances[at]
            closest.append(points.pop(at))
        return closest
