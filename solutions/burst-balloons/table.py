# best[left][right] is the most for the balloons strictly between those two.
# The one that goes last has the two ends as its neighbours, and until then
# keeps its two sides apart.
class Solution:
    def maxCoins(self, nums: list[int]) -> int:
        values = [1, *nums, 1]
        count = len(values)
        best = [[0] * count for _ in range(count)]
        for width in range(2, count):
            for left in range(count - width):
                right = left + width
                ends = values[left] * values[right]
                best[left][right] = max(
                    best[left][last] + ends * values[last] + best[last][right]
                    for last in range(left + 1, right)
                )
        return best[0][-1]
