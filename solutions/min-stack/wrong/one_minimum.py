# verdict: wrong-answer
# Keeps one minimum, which stays after its value has been popped.
class MinStack:
    def __init__(self):
        self.values, self.smallest = [], inf

    def push(self, val):
        self.values.append(val)
        self.smallest = min(self.smallest, val)

    def pop(self):
        self.values.pop()

    def top(self):
        return self.values[-1]

    def getMin(self):
        return self.smallest
