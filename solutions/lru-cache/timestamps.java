// The least recently used key is the one with the oldest stamp.
class LRUCache {
    private record Entry(int value, int stamp) {}

    private final int capacity;
    private final Map<Integer, Entry> entries = new HashMap<>();
    private final TreeMap<Integer, Integer> keysByStamp = new TreeMap<>();
    private int clock = 0;

    public LRUCache(int capacity) {
        this.capacity = capacity;
    }

    public int get(int key) {
        Entry entry = entries.get(key);
        if (entry == null) return -1;
        put(key, entry.value());
        return entry.value();
    }

    public void put(int key, int value) {
        clock++;
        keysByStamp.put(clock, key);
        Entry earlier = entries.put(key, new Entry(value, clock));
        if (earlier != null) keysByStamp.remove(earlier.stamp());
        if (entries.size() > capacity) entries.remove(keysByStamp.pollFirstEntry().getValue());
    }
}
