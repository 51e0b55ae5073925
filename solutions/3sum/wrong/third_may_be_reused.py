# verdict: wrong-answer
# Asks only whether the third value is somewhere in the list, so one element can be used twice.
class Solution:
    def threeSum(self, nums):
        values, triplets = set(nums), set()
        for a, b in combinations(nums, 2):
            if -a - b in values:
                triplets.add(tuple(sorted((a, b, -a - b))))
        return [list(triplet) for triplet in triplets]
