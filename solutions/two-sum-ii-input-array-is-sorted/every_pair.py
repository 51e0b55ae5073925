# Add each value to every later one. This makes no use of the order.
class Solution:
    def twoSum(self, numbers: list[int], target: int) -> list[int]:
        for first in range(len(numbers)):
            for second in range(first + 1, len(numbers)):
                if numbers[first] + numbers[second] == target:
                    return [first + 1, second + 1]
        return []
