// Go through all that was stored under the key, and keep the last value that
// is not too late.
class TimeMap {
public:
    void set(string key, string value, int timestamp) {
        histories[key].push_back({timestamp, std::move(value)});
    }

    string get(string key, int timestamp) {
        auto found = histories.find(key);
        if (found == histories.end()) return "";
        string_view latest;  // a view copies nothing
        for (const Entry& entry : found->second) {
            if (entry.time <= timestamp) latest = entry.value;
        }
        return string(latest);
    }

private:
    struct Entry {
        int time;
        string value;
    };

    unordered_map<string, vector<Entry>> histories;
};
