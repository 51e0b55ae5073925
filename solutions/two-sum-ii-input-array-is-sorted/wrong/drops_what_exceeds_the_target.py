# verdict: wrong-answer
# Rules out the numbers above the target, though a negative partner can bring one back down.
class Solution:
    def twoSum(self, numbers, target):
        left, right = 0, bisect_right(numbers, target) - 1
        while left < right:
            total = numbers[left] + numbers[right]
            if total == target:
                return [left + 1, right + 1]
            if total < target:
                left += 1
            else:
                right -= 1
        return []
