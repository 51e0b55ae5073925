# verdict: wrong-answer
# Multiplies by the neighbours that a balloon had at the start, which are gone.
class Solution:
    def maxCoins(self, nums):
        values = [1, *nums, 1]

        @cache
        def best(left, right):
            most = 0
            for last in range(left + 1, right):
                coins = values[last - 1] * values[last] * values[last + 1]
                most = max(most, best(left, last) + coins + best(last, right))
            return most

        return best(0, len(values) - 1)
