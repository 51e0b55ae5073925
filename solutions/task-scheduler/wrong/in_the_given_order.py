# verdict: wrong-answer
# Runs the tasks in the order given, though they may be put in any order.
class Solution:
    def leastInterval(self, tasks, n):
        time, ready = 0, {}
        for task in tasks:
            time = max(time + 1, ready.get(task, 0))
            ready[task] = time + n + 1
        return time
