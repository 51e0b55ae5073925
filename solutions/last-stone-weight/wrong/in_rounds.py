# verdict: wrong-answer
# Pairs off all the stones in rounds, though what is left of one pair may be among the two heaviest
# at once.
class Solution:
    def lastStoneWeight(self, stones):
        while len(stones) > 1:
            stones.sort(reverse=True)
            pairs = zip_longest(stones[::2], stones[1::2], fillvalue=0)
            stones = [a - b for a, b in pairs if a != b]
        return sum(stones)
