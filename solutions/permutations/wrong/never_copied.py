# verdict: wrong-answer
# Stores nums itself and not a copy, so every permutation ends up the same.
class Solution:
    def permute(self, nums):
        found = []

        def arrange(place):
            if place == len(nums):
                found.append(nums)
                return
            for i in range(place, len(nums)):
                nums[place], nums[i] = nums[i], nums[place]
                arrange(place + 1)
                nums[place], nums[i] = nums[i], nums[place]

        arrange(0)
        return found
