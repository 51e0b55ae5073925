// A count is at most n, so it can be an index. The last place is never tied,
// so whole buckets add up to exactly k values.
class Solution {
public:
    vector<int> topKFrequent(vector<int>& nums, int k) {
        unordered_map<int, int> counts;
        for (int value : nums) ++counts[value];
        vector<vector<int>> withCount(nums.size() + 1);
        for (auto [value, count] : counts) withCount[count].push_back(value);

        vector<int> top;
        for (int count = nums.size(); (int)top.size() < k; --count) {
            for (int value : withCount[count]) top.push_back(value);
        }
        return top;
    }
};
