# verdict: wrong-answer
# Counts each order of the same numbers as another combination.
class Solution:
    def combinationSum(self, candidates, target):
        found = []

        def pick(left, picks):
            if left == 0:
                found.append(picks)
                return
            for value in candidates:
                if value <= left:
                    pick(left - value, picks + [value])

        pick(target, [])
        return found
