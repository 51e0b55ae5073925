# Pick numbers in rising order, so that each combination is built once.
# Never pick one so high that too few are left to finish.
class Solution:
    def combine(self, n: int, k: int) -> list[list[int]]:
        chosen: list[int] = []
        found: list[list[int]] = []

        def pick(start: int, needed: int) -> None:
            if needed == 0:
                found.append(chosen.copy())
                return
            highest = n - needed + 1
            for num in range(start, highest + 1):
                chosen.append(num)
                pick(num + 1, needed - 1)
                chosen.pop()

        pick(1, k)
        return found
