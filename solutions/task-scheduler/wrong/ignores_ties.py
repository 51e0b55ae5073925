# verdict: wrong-answer
# Leaves room in the last round for only one of the commonest letters.
class Solution:
    def leastInterval(self, tasks, n):
        most = max(Counter(tasks).values())
        return max(len(tasks), (most - 1) * (n + 1) + 1)
