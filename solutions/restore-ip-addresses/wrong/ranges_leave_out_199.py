# verdict: wrong-answer
# Lists the legal numbers range by range, and the half-open range for the 100s leaves out 199.
from itertools import combinations
from typing import List


class Solution:
    def restoreIpAddresses(self, s: str) -> List[str]:
        ranges = (range(10), range(10, 100), range(100, 199), range(200, 256))
        legal = {str(x) for numbers in ranges for x in numbers}
        result = []
        for a, b, c in combinations(range(1, len(s)), 3):
            parts = [s[:a], s[a:b], s[b:c], s[c:]]
            if legal.issuperset(parts):
                result.append(".".join(parts))
        return result
