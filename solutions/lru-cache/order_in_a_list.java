// A list keeps the keys in order of use, oldest first. To move a key to its
// end, we must search for it.
class LRUCache {
    private final int capacity;
    private final Map<Integer, Integer> values = new HashMap<>();
    private final List<Integer> order = new ArrayList<>();

    public LRUCache(int capacity) {
        this.capacity = capacity;
    }

    public int get(int key) {
        if (!values.containsKey(key)) return -1;
        put(key, values.get(key));
        return values.get(key);
    }

    public void put(int key, int value) {
        // A plain int would be taken for an index.
        if (values.containsKey(key)) order.remove(Integer.valueOf(key));
        order.add(key);
        values.put(key, value);
        if (order.size() > capacity) values.remove(order.remove(0));
    }
}
