# Pick numbers in rising order, so that each combination is built only once.
# A number stays on offer after it is picked, since it may repeat.
class Solution:
    def combinationSum(self, candidates: list[int], target: int) -> list[list[int]]:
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
                picks.append(values[i])
                pick(i, left - values[i])
                picks.pop()

        pick(0, target)
        return found
