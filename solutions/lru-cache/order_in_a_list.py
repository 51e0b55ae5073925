# A list keeps the keys in order of use, oldest first. To move a key to its
# end, `remove` must search for it.
class LRUCache:
    def __init__(self, capacity: int) -> None:
        self.capacity = capacity
        self.values: dict[int, int] = {}
        self.order: list[int] = []

    def get(self, key: int) -> int:
        if key in self.values:
            self.put(key, self.values[key])
        return self.values.get(key, -1)

    def put(self, key: int, value: int) -> None:
        if key in self.values:
            self.order.remove(key)
        self.order.append(key)
        self.values[key] = value
        if len(self.order) > self.capacity:
            del self.values[self.order.pop(0)]
