# verdict: wrong-answer
# Uses an entry many times, though each may be used only once.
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
                if i > start and values[i] == values[i - 1]:
                    continue
                pick(i, left - values[i], picks + [values[i]])

        pick(0, target, [])
        return found
