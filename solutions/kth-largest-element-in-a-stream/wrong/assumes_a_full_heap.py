# verdict: runtime-error
# Compares with the top of the heap, which may still be short of k, or empty.
class KthLargest:
    def __init__(self, k, nums):
        self.largest = sorted(nums)[-k:]

    def add(self, val):
        if val > self.largest[0]:
            heapreplace(self.largest, val)
        return self.largest[0]
