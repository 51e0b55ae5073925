# verdict: wrong-answer
# Maps each distance to one point, and so loses those that are equally far.
class Solution:
    def kClosest(self, points, k):
        by_distance = {x * x + y * y: [x, y] for x, y in points}
        return [by_distance[distance] for distance in nsmallest(k, by_distance)]
