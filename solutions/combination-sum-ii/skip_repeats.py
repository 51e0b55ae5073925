# Sorting puts equal values together. Only the first of them is tried for any
# one place in the combination, since the others would repeat its results.
class Solution:
    def combinationSum2(self, candidates: list[int], target: int) -> list[list[int]]:
        values = sorted(candidates)
        picks: list[int] = []
        found: list[list[int]] = []

        def pick(start: int, left: int) -> None:
            if left == 0:
                found.append(picks.copy())
                return
            for i in range(start, len(values)):
                if values[i] > left:
                    break  # the rest are bigger still
                if i > start and values[i] == values[i - 1]:
                    continue
                picks.append(values[i])
                pick(i + 1, left - values[i])
                picks.pop()

        pick(0, target)
        return found
