# The map finds a node, and the ring keeps the order of use. A node with links
# both ways can be moved in O(1).
class Entry:
    def __init__(self, key: int, value: int) -> None:
        self.key, self.value = key, value
        self.older = self.newer = self

    def unlink(self) -> None:
        self.older.newer = self.newer
        self.newer.older = self.older


class LRUCache:
    def __init__(self, capacity: int) -> None:
        self.capacity = capacity
        self.entries: dict[int, Entry] = {}
        self.dummy = Entry(-1, -1)  # between the newest and the oldest

    def get(self, key: int) -> int:
        if key not in self.entries:
            return -1
        return self.use(self.entries[key]).value

    def put(self, key: int, value: int) -> None:
        if key not in self.entries:
            self.entries[key] = Entry(key, value)
        self.use(self.entries[key]).value = value
        if len(self.entries) > self.capacity:
            self.entries.pop(self.dummy.newer.key).unlink()

    def use(self, entry: Entry) -> Entry:
        entry.unlink()
        entry.older, entry.newer = self.dummy.older, self.dummy
        entry.older.newer = self.dummy.older = entry
        return entry
