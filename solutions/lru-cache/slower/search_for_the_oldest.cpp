// To make room, every entry is read for the oldest stamp.
class LRUCache {
    struct Entry {
        int value, stamp;
    };
    unordered_map<int, Entry> entries;
    size_t capacity;
    int clock = 0;

public:
    LRUCache(int capacity) : capacity(capacity) {}

    int get(int key) {
        auto found = entries.find(key);
        if (found == entries.end()) return -1;
        found->second.stamp = ++clock;
        return found->second.value;
    }

    void put(int key, int value) {
        entries[key] = {value, ++clock};
        if (entries.size() <= capacity) return;
        auto isOlder = [](auto& a, auto& b) { return a.second.stamp < b.second.stamp; };
        entries.erase(min_element(entries.begin(), entries.end(), isOlder));
    }
};
