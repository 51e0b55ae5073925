# A value enters the set with its first copy, and leaves with its second. This
# takes O(n) space, which is more than the problem allows.
class Solution:
    def singleNumber(self, nums: list[int]) -> int:
        unpaired: set[int] = set()
        for num in nums:
            if num in unpaired:
                unpaired.remove(num)
            else:
                unpaired.add(num)
        return unpaired.pop()
