// Put the different values in order of their counts, and take the first k.
class Solution {
public:
    vector<int> topKFrequent(vector<int>& nums, int k) {
        unordered_map<int, int> counts;
        for (int value : nums) ++counts[value];
        vector<int> values;
        for (auto [value, count] : counts) values.push_back(value);
        sort(values.begin(), values.end(), [&](int a, int b) { return counts[a] > counts[b]; });
        values.resize(k);
        return values;
    }
};
