# verdict: wrong-answer
# Skips equal neighbours without sorting, so repeats that lie apart get through.
class Solution:
    def combinationSum2(self, candidates, target):
        found = []

        def pick(start, left, picks):
            if left == 0:
                found.append(picks)
                return
            for i in range(start, len(candidates)):
                if i > start and candidates[i] == candidates[i - 1]:
                    continue
                if candidates[i] <= left:
                    pick(i + 1, left - candidates[i], picks + [candidates[i]])

        pick(0, target, [])
        return found
