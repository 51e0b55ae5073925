# verdict: wrong-answer
# Runs one of every remaining letter in each round, and so uses up rare letters that could fill
# later gaps.
class Solution:
    def leastInterval(self, tasks, n):
        counts = Counter(tasks).values()
        rounds = [sum(times > done for times in counts) for done in range(max(counts))]
        return sum(max(width, n + 1) for width in rounds[:-1]) + rounds[-1]
