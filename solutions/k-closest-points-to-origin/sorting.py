# The square of the distance sorts the points as the distance would.
class Solution:
    def kClosest(self, points: list[list[int]], k: int) -> list[list[int]]:
        by_distance = sorted(points, key=lambda at: at[0] ** 2 + at[1] ** 2)
        return by_distance[:k]
