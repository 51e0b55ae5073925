# verdict: time-limit
# Checks each new combination against a list of the earlier ones, which is quadratic in the answer.
from typing import List


class Solution:
    def combine(self, n: int, k: int) -> List[List[int]]:
        result = []

        def extend(low, path):
            if len(path) == k:
                if path not in result:
                    result.append(path)
                return
            for x in range(low, n - (k - len(path)) + 2):
                extend(x + 1, path + [x])

        extend(1, [])
        return result
