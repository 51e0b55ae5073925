// A list keeps the keys in order of use, oldest first. To move a key to its
// end, we must search for it.
class LRUCache {
    size_t capacity;
    unordered_map<int, int> values;
    vector<int> order;

public:
    LRUCache(int capacity) : capacity(capacity) {}

    int get(int key) {
        if (!values.count(key)) return -1;
        put(key, values[key]);
        return values[key];
    }

    void put(int key, int value) {
        if (values.count(key)) order.erase(find(order.begin(), order.end(), key));
        order.push_back(key);
        values[key] = value;
        if (order.size() > capacity) {
            values.erase(order.front());
            order.erase(order.begin());
        }
    }
};
