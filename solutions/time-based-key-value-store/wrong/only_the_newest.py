# verdict: wrong-answer
# Keeps only the newest value of a key, though a `get` may ask about an earlier time.
class TimeMap:
    def __init__(self):
        self.newest = {}

    def set(self, key, value, timestamp):
        self.newest[key] = timestamp, value

    def get(self, key, timestamp):
        time, value = self.newest.get(key, (0, ""))
        return value if time <= timestamp else ""
