// The heap holds the k most frequent values so far, with the rarest on top.
class Solution {
public:
    vector<int> topKFrequent(vector<int>& nums, int k) {
        unordered_map<int, int> counts;
        for (int value : nums) ++counts[value];
        priority_queue<pair<int, int>, vector<pair<int, int>>, greater<>> best;
        for (auto [value, count] : counts) {
            best.emplace(count, value);
            if (static_cast<int>(best.size()) > k) best.pop();
        }

        vector<int> top;
        for (; !best.empty(); best.pop()) top.push_back(best.top().second);
        return top;
    }
};
