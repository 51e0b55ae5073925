# verdict: wrong-answer
# Follows the first number with a run of neighbours, and misses every pick with a later gap.
class Solution:
    def combine(self, n, k):
        if k == 1:
            return [[first] for first in range(1, n + 1)]
        return [
            [first, *range(second, second + k - 1)]
            for first in range(1, n + 1)
            for second in range(first + 1, n - k + 3)
        ]
