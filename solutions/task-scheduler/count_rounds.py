# The commonest letter needs most - 1 rounds of n + 1 steps, and then a last
# round of the letters that tie with it. If the other tasks overflow the gaps,
# no step is idle.
from collections import Counter


class Solution:
    def leastInterval(self, tasks: list[str], n: int) -> int:
        counts = list(Counter(tasks).values())
        most = max(counts)
        tied = counts.count(most)
        return max(len(tasks), (most - 1) * (n + 1) + tied)
