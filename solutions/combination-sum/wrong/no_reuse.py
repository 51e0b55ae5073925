# verdict: wrong-answer
# Uses each number at most once, though there is an unlimited supply of each.
class Solution:
    def combinationSum(self, candidates, target):
        found = []

        def pick(start, left, picks):
            if left == 0:
                found.append(picks)
                return
            for i in range(start, len(candidates)):
                if candidates[i] <= left:
                    pick(i + 1, left - candidates[i], picks + [candidates[i]])

        pick(0, target, [])
        return found
