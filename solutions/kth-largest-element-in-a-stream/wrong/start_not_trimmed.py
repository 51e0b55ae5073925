# verdict: wrong-answer
# Drops at most one number a call, though the start may hold many more than k.
class KthLargest:
    def __init__(self, k, nums):
        self.k, self.largest = k, nums
        heapify(self.largest)

    def add(self, val):
        heappush(self.largest, val)
        if len(self.largest) > self.k:
            heappop(self.largest)
        return self.largest[0]
