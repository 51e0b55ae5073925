# verdict: wrong-answer
# Searches the whole list for the partner, so a value can find itself.
class Solution:
    def twoSum(self, numbers, target):
        for first, value in enumerate(numbers):
            second = bisect_left(numbers, target - value)
            if second < len(numbers) and numbers[second] == target - value:
                return [first + 1, second + 1]
