// Two subsets differ only in how many copies of each value they take. So give
// every subset so far one copy of the next value, then two, and so on.
class Solution {
public:
    vector<vector<int>> subsetsWithDup(vector<int>& nums) {
        unordered_map<int, int> counts;
        for (int num : nums) ++counts[num];
        vector<vector<int>> found(1);
        for (auto [value, count] : counts) {
            size_t before = found.size();  // only those that were there before this value
            for (size_t i = 0; i < before; ++i) {
                vector<int> subset = found[i];
                for (int copies = 1; copies <= count; ++copies) {
                    subset.push_back(value);
                    found.push_back(subset);
                }
            }
        }
        return found;
    }
};
