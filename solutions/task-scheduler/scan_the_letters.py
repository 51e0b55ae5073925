# Play the schedule out. Of the letters that are ready, run the one with most
# tasks left, since it has the most waits still ahead of it.
from collections import Counter


class Solution:
    def leastInterval(self, tasks: list[str], n: int) -> int:
        left = Counter(tasks)
        ready_at = dict.fromkeys(left, 0)
        steps = 0
        while left:
            # Stay idle until some letter is ready.
            steps = max(steps, min(ready_at[letter] for letter in left))
            ready = [letter for letter in left if ready_at[letter] <= steps]
            best = max(ready, key=lambda letter: left[letter])
            steps += 1
            ready_at[best] = steps + n
            left[best] -= 1
            if left[best] == 0:
                del left[best]
        return steps
