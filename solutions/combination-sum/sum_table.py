# table[s] lists the combinations that add up to s. Each candidate is done
# with before the next comes in, so a combination is built in one order only.
class Solution:
    def combinationSum(self, candidates: list[int], target: int) -> list[list[int]]:
        table: list[list[list[int]]] = [[] for _ in range(target + 1)]
        table[0].append([])
        for value in candidates:
            # Going up, a sum may build on one that already has this value.
            for total in range(value, target + 1):
                table[total].extend(picks + [value] for picks in table[total - value])
        return table[target]
