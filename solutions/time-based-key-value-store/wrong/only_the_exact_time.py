# verdict: wrong-answer
# Finds a value only at the very time it was set, though it holds until the next one.
class TimeMap:
    def __init__(self):
        self.values = {}

    def set(self, key, value, timestamp):
        self.values[key, timestamp] = value

    def get(self, key, timestamp):
        return self.values.get((key, timestamp), "")
