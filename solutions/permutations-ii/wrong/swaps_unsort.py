# verdict: wrong-answer
# Sorts and skips equal neighbours, but the swaps then move equal values apart.
class Solution:
    def permuteUnique(self, nums):
        nums.sort()
        found = []

        def arrange(place):
            if place == len(nums):
                found.append(nums[:])
                return
            for i in range(place, len(nums)):
                if i > place and nums[i] == nums[i - 1]:
                    continue
                nums[place], nums[i] = nums[i], nums[place]
                arrange(place + 1)
                nums[place], nums[i] = nums[i], nums[place]

        arrange(0)
        return found
