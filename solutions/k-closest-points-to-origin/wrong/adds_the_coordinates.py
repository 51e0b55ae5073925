# verdict: wrong-answer
# Measures a distance as |x| + |y|, which ranks points differently from a straight line.
class Solution:
    def kClosest(self, points, k):
        return sorted(points, key=lambda point: abs(point[0]) + abs(point[1]))[:k]
