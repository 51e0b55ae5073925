# verdict: wrong-answer
# Keys dead ends by index and remainder joined with no separator, so (1, 12) looks like (11, 2).
from typing import List


class Solution:
    def combinationSum2(self, candidates: List[int], target: int) -> List[List[int]]:
        candidates.sort()
        result, dead = [], set()

        def extend(start, left, path):
            if left == 0:
                result.append(path)
                return
            key = f"{start}{left}"
            if key in dead:
                return
            before = len(result)
            for i in range(start, len(candidates)):
                if candidates[i] > left:
                    break
                if i == start or candidates[i] != candidates[i - 1]:
                    extend(i + 1, left - candidates[i], path + [candidates[i]])
            if len(result) == before:
                dead.add(key)

        extend(0, target, [])
        return result
