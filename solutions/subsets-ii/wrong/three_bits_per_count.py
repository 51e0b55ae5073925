# verdict: wrong-answer
# Packs each value's count into three bits, so eight copies look like one of the next value.
from typing import List


class Solution:
    def subsetsWithDup(self, nums: List[int]) -> List[List[int]]:
        found = {0: []}
        for x in nums:
            for key, subset in list(found.items()):
                found.setdefault(key + (1 << 3 * (x + 10)), subset + [x])
        return list(found.values())
