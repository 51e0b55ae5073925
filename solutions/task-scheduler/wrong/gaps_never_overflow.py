# verdict: wrong-answer
# Counts only the rounds of the commonest letter, though the other tasks may not fit in their gaps.
class Solution:
    def leastInterval(self, tasks, n):
        counts = list(Counter(tasks).values())
        most = max(counts)
        return (most - 1) * (n + 1) + counts.count(most)
