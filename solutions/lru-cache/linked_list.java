// The map finds a node, and the ring keeps the order of use. A node with
// links both ways can be moved in O(1).
class LRUCache {
    private static class Entry {
        final int key;
        int value;
        Entry older = this;
        Entry newer = this;

        Entry(int key) {
            this.key = key;
        }

        void unlink() {
            older.newer = newer;
            newer.older = older;
        }
    }

    private final int capacity;
    private final Map<Integer, Entry> entries = new HashMap<>();
    private final Entry dummy = new Entry(-1); // between the newest and the oldest

    public LRUCache(int capacity) {
        this.capacity = capacity;
    }

    public int get(int key) {
        Entry entry = entries.get(key);
        return entry == null ? -1 : use(entry).value;
    }

    public void put(int key, int value) {
        use(entries.computeIfAbsent(key, Entry::new)).value = value;
        if (entries.size() > capacity) entries.remove(dummy.newer.key).unlink();
    }

    private Entry use(Entry entry) {
        entry.unlink();
        entry.older = dummy.older;
        entry.newer = dummy;
        dummy.older.newer = entry;
        dummy.older = entry;
        return entry;
    }
}
