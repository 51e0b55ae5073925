# verdict: wrong-answer
# Picks from 0 to n - 1, as if the numbers were indices.
class Solution:
    def combine(self, n, k):
        chosen, found = [], []

        def pick(start):
            if len(chosen) == k:
                found.append(chosen[:])
                return
            for num in range(start, n):
                chosen.append(num)
                pick(num + 1)
                chosen.pop()

        pick(0)
        return found
