# verdict: wrong-answer
# Notes only a strictly smaller minimum, and so loses it when one of two copies is popped.
class MinStack:
    def __init__(self):
        self.values, self.minimums = [], [2**31 - 1]

    def push(self, val):
        self.values.append(val)
        if val < self.minimums[-1]:
            self.minimums.append(val)

    def pop(self):
        if self.values.pop() == self.minimums[-1] and len(self.minimums) > 1:
            self.minimums.pop()

    def top(self):
        return self.values[-1]

    def getMin(self):
        return self.minimums[-1]
