// The map finds a node, and the ring keeps the order of use. A node with
// links both ways can be moved in O(1).
class LRUCache {
public:
    LRUCache(int capacity) : capacity(capacity) {}

    int get(int key) {
        auto found = places.find(key);
        if (found == places.end()) return -1;
        // Splicing moves the node itself, so the iterator in the map stays valid.
        entries.splice(entries.end(), entries, found->second);
        return found->second->value;
    }

    void put(int key, int value) {
        if (auto found = places.find(key); found != places.end()) entries.erase(found->second);
        places[key] = entries.insert(entries.end(), {key, value});
        if (entries.size() > capacity) {
            places.erase(entries.front().key);
            entries.pop_front();
        }
    }

private:
    struct Entry {
        int key, value;
    };

    size_t capacity;
    list<Entry> entries;  // oldest first
    unordered_map<int, list<Entry>::iterator> places;
};
