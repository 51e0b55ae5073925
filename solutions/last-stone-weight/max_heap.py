# A max-heap hands over the two heaviest stones, and finds the place for what
# is left of them.
from heapq import heapify, heappop, heappush


class Solution:
    def lastStoneWeight(self, stones: list[int]) -> int:
        pile = [-stone for stone in stones]  # negated: the heaviest is on top
        heapify(pile)
        while len(pile) > 1:
            heaviest = -heappop(pile)
            second = -heappop(pile)
            if heaviest != second:
                heappush(pile, -(heaviest - second))
        return -pile[0] if pile else 0
