// Times only rise, so each key's history is sorted as it grows. Find its
// first entry that is too late, and take the one before.
class TimeMap {
public:
    void set(string key, string value, int timestamp) {
        histories[key].push_back({timestamp, std::move(value)});
    }

    string get(string key, int timestamp) {
        auto found = histories.find(key);
        if (found == histories.end()) return "";
        const auto& history = found->second;  // a copy would cost O(n)
        auto tooLate = partition_point(
            history.begin(), history.end(),
            [&](const Entry& entry) { return entry.time <= timestamp; });
        return tooLate == history.begin() ? "" : prev(tooLate)->value;
    }

private:
    struct Entry {
        int time;
        string value;
    };

    unordered_map<string, vector<Entry>> histories;
};
