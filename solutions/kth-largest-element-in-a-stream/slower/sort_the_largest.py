# The k largest numbers are sorted again for each one that is added.
class KthLargest:
    def __init__(self, k: int, nums: list[int]) -> None:
        self.k = k
        self.largest = nums

    def add(self, val: int) -> int:
        self.largest = sorted(self.largest + [val])[-self.k :]
        return self.largest[0]
