# verdict: wrong-answer
# Stops at the first number that is too big, without having sorted them.
class Solution:
    def combinationSum(self, candidates, target):
        found = []

        def pick(start, left, picks):
            if left == 0:
                found.append(picks)
                return
            for i in range(start, len(candidates)):
                if candidates[i] > left:
                    break
                pick(i, left - candidates[i], picks + [candidates[i]])

        pick(0, target, [])
        return found
