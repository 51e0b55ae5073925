# Split the range into numbers larger than a random pivot, equal to it, and
# smaller. Go on only in the part that holds index k - 1. The equal ones are
# those from `first` to `last`.
from random import randint


class Solution:
    def findKthLargest(self, nums: list[int], k: int) -> int:
        low, high = 0, len(nums) - 1
        while True:
            pivot = nums[randint(low, high)]
            first, at, last = low, low, high
            while at <= last:
                if nums[at] > pivot:
                    nums[at], nums[first] = nums[first], nums[at]
                    first += 1
                    at += 1
                elif nums[at] < pivot:
                    nums[at], nums[last] = nums[last], nums[at]
                    last -= 1
                else:
                    at += 1

            if k - 1 < first:
                high = first - 1
            elif k - 1 > last:
                low = last + 1
            else:
                return pivot
