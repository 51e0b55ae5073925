# The next combination in sorted order changes as little as it can: the
# rightmost number with room goes up by one, and the rest follow on from it.
class Solution:
    def combine(self, n: int, k: int) -> list[list[int]]:
        chosen = list(range(1, k + 1))
        found: list[list[int]] = []
        while True:
            found.append(chosen.copy())
            at = k - 1
            while at >= 0 and chosen[at] == n - k + 1 + at:  # the highest for its place
                at -= 1
            if at < 0:
                return found
            chosen[at] += 1
            for i in range(at + 1, k):
                chosen[i] = chosen[i - 1] + 1
