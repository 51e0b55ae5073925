# `count` reads all the tasks for each task, and not once for each letter.
class Solution:
    def leastInterval(self, tasks: list[str], n: int) -> int:
        counts = {task: tasks.count(task) for task in tasks}
        most = max(counts.values())
        commonest = sum(count == most for count in counts.values())
        return max(len(tasks), (most - 1) * (n + 1) + commonest)
