# verdict: wrong-answer
# Gives the mean of all the numbers, which is not their middle one.
class MedianFinder:
    def __init__(self):
        self.total = self.count = 0

    def addNum(self, num):
        self.total += num
        self.count += 1

    def findMedian(self):
        return self.total / self.count
