# verdict: wrong-answer
# Drops the key that was used least often, and not the one that was used longest ago.
class LRUCache:
    def __init__(self, capacity):
        self.capacity, self.values, self.uses = capacity, {}, {}
        self.with_uses = defaultdict(OrderedDict)

    def get(self, key):
        if key not in self.values:
            return -1
        self.with_uses[self.uses[key]].pop(key, None)
        self.uses[key] += 1
        self.with_uses[self.uses[key]][key] = None
        return self.values[key]

    def put(self, key, value):
        if key not in self.values:
            if len(self.values) == self.capacity:
                fewest = next(uses for uses in count(1) if self.with_uses[uses])
                del self.values[self.with_uses[fewest].popitem(last=False)[0]]
            self.uses[key] = 0
        self.values[key] = value
        self.get(key)
