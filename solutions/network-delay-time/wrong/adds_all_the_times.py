# verdict: wrong-answer
# Adds up the times at which the nodes hear, though the signal travels along all links at once.
class Solution:
    def networkDelayTime(self, times, n, k):
        heard = [inf] * (n + 1)
        heard[k] = 0
        for _ in range(n):
            for source, target, delay in times:
                heard[target] = min(heard[target], heard[source] + delay)
        return -1 if inf in heard[1:] else sum(heard[1:])
