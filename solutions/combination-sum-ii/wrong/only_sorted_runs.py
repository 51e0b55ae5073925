# verdict: wrong-answer
# Looks only at unbroken runs of the sorted list, though a combination may skip entries.
class Solution:
    def combinationSum2(self, candidates, target):
        candidates.sort()
        spans = combinations(range(len(candidates) + 1), 2)
        runs = {tuple(candidates[start:end]) for start, end in spans}
        return [list(run) for run in runs if sum(run) == target]
