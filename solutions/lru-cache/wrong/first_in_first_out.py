# verdict: wrong-answer
# Drops the key that was added first, however recently it was used.
class LRUCache:
    def __init__(self, capacity):
        self.capacity, self.values = capacity, OrderedDict()

    def get(self, key):
        return self.values.get(key, -1)

    def put(self, key, value):
        self.values[key] = value
        if len(self.values) > self.capacity:
            self.values.popitem(last=False)
