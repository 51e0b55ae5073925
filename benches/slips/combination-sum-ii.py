class Solution:
    def combinationSum2(self, candidates: List[int], target: int) -> List[List[int]]:
        candidates.sort()
        res = []
        combo = []

        def backtrack(start, remaining):
            if remaining == 0:
                res.append(combo[:])
                return
            for i in range(start, len(candidates)):
                if i > 0 and candidates[i] == candidates[i - 1]:
                    continue
                if candidates[i] > remaining:
                    break
                combo.append(candidates[i])
                backtrack(i + 1, remaining - candidates[i])
                combo.pop()

        backtrack(0, target)
        return res
