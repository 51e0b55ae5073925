# verdict: wrong-answer
# Compares the sums of the letters' codes, which different letters can share.
class Solution:
    def checkInclusion(self, s1, s2):
        wanted, sums = sum(map(ord, s1)), [0, *accumulate(map(ord, s2))]
        return any(end - start == wanted for start, end in zip(sums, sums[len(s1) :]))
