# x ^ x is 0, and the order does not matter. So in the XOR of all the numbers
# the pairs cancel, and the single value is left.
class Solution:
    def singleNumber(self, nums: list[int]) -> int:
        single = 0
        for num in nums:
            single ^= num
        return single
