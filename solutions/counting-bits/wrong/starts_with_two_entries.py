# verdict: wrong-answer
# Starts from the counts for 0 and 1, which is one too many when n is 0.
class Solution:
    def countBits(self, n):
        counts = [0, 1]
        for number in range(2, n + 1):
            counts.append(counts[number // 2] + number % 2)
        return counts
