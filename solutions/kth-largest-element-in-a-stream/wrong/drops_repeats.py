# verdict: wrong-answer
# Counts equal numbers once, though each copy has a place of its own.
class KthLargest:
    def __init__(self, k, nums):
        self.k, self.largest = k, sorted(set(nums))[-k:]

    def add(self, val):
        if val not in self.largest:
            insort(self.largest, val)
        del self.largest[: -self.k]
        return self.largest[0]
