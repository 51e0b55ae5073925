// The map finds a node, and the ring keeps the order of use. A node with
// links both ways can be moved in O(1).

class Entry {
  older = this;
  newer = this;
  value = 0;

  /** @param {number} key */
  constructor(key) {
    this.key = key;
  }

  unlink() {
    this.older.newer = this.newer;
    this.newer.older = this.older;
  }
}

class LRUCache {
  /** @type {Map<number, Entry>} */
  entries = new Map();
  dummy = new Entry(-1); // between the newest and the oldest

  /** @param {number} capacity */
  constructor(capacity) {
    this.capacity = capacity;
  }

  /**
   * @param {number} key
   * @return {number}
   */
  get(key) {
    const entry = this.entries.get(key);
    return entry ? this.use(entry).value : -1;
  }

  /**
   * @param {number} key
   * @param {number} value
   */
  put(key, value) {
    if (!this.entries.has(key)) this.entries.set(key, new Entry(key));
    this.use(this.entries.get(key)).value = value;
    if (this.entries.size > this.capacity) {
      this.entries.delete(this.dummy.newer.key);
      this.dummy.newer.unlink();
    }
  }

  /** @param {Entry} entry */
  use(entry) {
    entry.unlink();
    entry.older = this.dummy.older;
    entry.newer = this.dummy;
    this.dummy.older.newer = entry;
    this.dummy.older = entry;
    return entry;
  }
}
