# verdict: wrong-answer
# Reads place k of a heap, whose array is not sorted.
class Solution:
    def findKthLargest(self, nums, k):
        heap = [-num for num in nums]
        heapify(heap)
        return -heap[k - 1]
