# verdict: wrong-answer
# Trusts the rounds even when they have fewer steps than there are tasks.
class Solution:
    def leastInterval(self, tasks, n):
        counts = list(Counter(tasks).values())
        most = max(counts)
        return (most - 1) * (n + 1) + counts.count(most)
