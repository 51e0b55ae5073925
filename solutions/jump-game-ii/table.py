# The fewest jumps from an index is one more than from its best landing place.
class Solution:
    def jump(self, nums: list[int]) -> int:
        count = len(nums)
        fewest = [count] * (count - 1) + [0]  # count or more means no route
        for at in reversed(range(count - 1)):
            landings = fewest[at + 1 : at + nums[at] + 1]
            if landings:
                fewest[at] = 1 + min(landings)
        return fewest[0]
