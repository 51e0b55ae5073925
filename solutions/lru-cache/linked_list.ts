// The map finds a node, and the ring keeps the order of use. A node with
// links both ways can be moved in O(1).
class Entry {
  readonly key: number;
  value = 0;
  older: Entry = this;
  newer: Entry = this;

  constructor(key: number) {
    this.key = key;
  }

  unlink(): void {
    this.older.newer = this.newer;
    this.newer.older = this.older;
  }
}

class LRUCache {
  private readonly capacity: number;
  private readonly entries = new Map<number, Entry>();
  private readonly dummy = new Entry(-1); // between the newest and the oldest

  constructor(capacity: number) {
    this.capacity = capacity;
  }

  get(key: number): number {
    const entry = this.entries.get(key);
    if (!entry) return -1;
    this.use(entry);
    return entry.value;
  }

  put(key: number, value: number): void {
    const entry = this.entries.get(key) ?? new Entry(key);
    entry.value = value;
    this.entries.set(key, entry);
    this.use(entry);
    if (this.entries.size > this.capacity) {
      const oldest = this.dummy.newer;
      oldest.unlink();
      this.entries.delete(oldest.key);
    }
  }

  private use(entry: Entry): void {
    entry.unlink();
    entry.older = this.dummy.older;
    entry.newer = this.dummy;
    entry.older.newer = entry;
    entry.newer.older = entry;
  }
}
