# verdict: wrong-answer
# Finds the last entry before the time, and so skips one that was set at exactly that time.
class TimeMap:
    def __init__(self):
        self.times, self.values = defaultdict(list), defaultdict(list)

    def set(self, key, value, timestamp):
        self.times[key].append(timestamp)
        self.values[key].append(value)

    def get(self, key, timestamp):
        place = bisect_left(self.times[key], timestamp)
        return self.values[key][place - 1] if place else ""
