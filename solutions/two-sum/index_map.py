# Each value needs one particular partner. The map holds only earlier elements,
# so none can pair with itself.
class Solution:
    def twoSum(self, nums: list[int], target: int) -> list[int]:
        index_of: dict[int, int] = {}
        for index, value in enumerate(nums):
            partner = target - value
            if partner in index_of:
                return [index_of[partner], index]
            index_of[value] = index
        return []
