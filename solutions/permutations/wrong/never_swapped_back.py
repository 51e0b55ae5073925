# verdict: wrong-answer
# Leaves each swap in place, so some orders come twice and others never.
class Solution:
    def permute(self, nums):
        found = []

        def arrange(place):
            if place == len(nums):
                found.append(nums[:])
                return
            for i in range(place, len(nums)):
                nums[place], nums[i] = nums[i], nums[place]
                arrange(place + 1)

        arrange(0)
        return found
