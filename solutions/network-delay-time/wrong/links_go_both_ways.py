# verdict: wrong-answer
# Lets the signal cross a link in both directions, though each is one-way.
class Solution:
    def networkDelayTime(self, times, n, k):
        heard = [inf] * (n + 1)
        heard[k] = 0
        for _ in range(n):
            for a, b, delay in times:
                heard[b] = min(heard[b], heard[a] + delay)
                heard[a] = min(heard[a], heard[b] + delay)
        return -1 if inf in heard[1:] else max(heard[1:])
