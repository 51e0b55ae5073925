# sets[s] holds the combinations that add up to s. Values arrive in sorted
# order, so a repeat is an equal tuple, which the set drops.
class Solution:
    def combinationSum2(self, candidates: list[int], target: int) -> list[list[int]]:
        sets: list[set[tuple[int, ...]]] = [set() for _ in range(target + 1)]
        sets[0].add(())
        for value in sorted(candidates):
            # Going down, no sum builds on one that already has this entry.
            for total in range(target, value - 1, -1):
                sets[total].update(picks + (value,) for picks in sets[total - value])
        return [list(picks) for picks in sets[target]]
