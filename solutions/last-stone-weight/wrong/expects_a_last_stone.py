# verdict: runtime-error
# Reads the top of the heap even when the last two stones were equal.
class Solution:
    def lastStoneWeight(self, stones):
        pile = [-stone for stone in stones]
        heapify(pile)
        while len(pile) > 1:
            rest = heappop(pile) - heappop(pile)
            if rest:
                heappush(pile, rest)
        return -pile[0]
