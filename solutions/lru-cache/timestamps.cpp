// The least recently used key is the one with the oldest stamp.
class LRUCache {
    struct Entry {
        int value, stamp;
    };
    size_t capacity;
    int clock = 0;
    unordered_map<int, Entry> entries;
    map<int, int> keysByStamp;

public:
    LRUCache(int capacity) : capacity(capacity) {}

    int get(int key) {
        if (!entries.count(key)) return -1;
        int value = entries[key].value;
        put(key, value);
        return value;
    }

    void put(int key, int value) {
        if (entries.count(key)) keysByStamp.erase(entries[key].stamp);
        ++clock;
        entries[key] = {value, clock};
        keysByStamp[clock] = key;
        if (entries.size() > capacity) {
            auto oldest = keysByStamp.begin();
            entries.erase(oldest->second);
            keysByStamp.erase(oldest);
        }
    }
};
