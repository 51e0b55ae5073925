# verdict: wrong-answer
# Repeats one number and tops it up with at most one other, though a combination may mix any of
# them.
class Solution:
    def combinationSum(self, candidates, target):
        found = set()
        for value in candidates:
            for times in range(1, target // value + 1):
                rest = target - times * value
                if rest == 0:
                    found.add((value,) * times)
                elif rest in candidates:
                    found.add(tuple(sorted([value] * times + [rest])))
        return [list(picks) for picks in found]
