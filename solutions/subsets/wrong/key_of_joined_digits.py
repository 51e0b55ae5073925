# verdict: wrong-answer
# Remembers subsets by their digits joined with no separator, so [1, 0] looks like [10].
from typing import List


class Solution:
    def subsets(self, nums: List[int]) -> List[List[int]]:
        found = {"": []}
        for x in nums:
            for subset in list(found.values()):
                grown = subset + [x]
                found.setdefault("".join(map(str, grown)), grown)
        return list(found.values())
