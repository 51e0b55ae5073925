# verdict: wrong-answer
# Lists the rotations of the list and their reverses, which are all the orders only up to three
# numbers.
class Solution:
    def permute(self, nums):
        turns = [tuple(nums[at:] + nums[:at]) for at in range(len(nums))]
        return [list(order) for order in {*turns, *(turn[::-1] for turn in turns)}]
