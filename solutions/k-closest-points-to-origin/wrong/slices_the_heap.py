# verdict: wrong-answer
# Takes the first k items of a heap, whose array is not sorted.
class Solution:
    def kClosest(self, points, k):
        heap = [(x * x + y * y, x, y) for x, y in points]
        heapify(heap)
        return [[x, y] for _, x, y in heap[:k]]
