# verdict: wrong-answer
# Uses each value at most once, though equal entries may share a combination.
class Solution:
    def combinationSum2(self, candidates, target):
        values = sorted(candidates)
        found = []

        def pick(start, left, picks):
            if left == 0:
                found.append(picks)
                return
            for i in range(start, len(values)):
                if values[i] > left:
                    break
                if i > 0 and values[i] == values[i - 1]:
                    continue
                pick(i + 1, left - values[i], picks + [values[i]])

        pick(0, target, [])
        return found
