# In a sorted array, the kth largest is k places from the end.
from bisect import insort


class KthLargest:
    def __init__(self, k: int, nums: list[int]) -> None:
        self.k = k
        self.numbers = sorted(nums)

    def add(self, val: int) -> int:
        insort(self.numbers, val)
        return self.numbers[-self.k]
