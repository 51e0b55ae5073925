# verdict: wrong-answer
# Remembers only the smallest value and the one before it, though several minimums may be popped in
# a row.
class MinStack:
    def __init__(self):
        self.values, self.smallest, self.before = [], 2**31 - 1, 2**31 - 1

    def push(self, val):
        self.values.append(val)
        if val <= self.smallest:
            self.smallest, self.before = val, self.smallest

    def pop(self):
        if self.values.pop() == self.smallest:
            self.smallest = self.before

    def top(self):
        return self.values[-1]

    def getMin(self):
        return self.smallest
