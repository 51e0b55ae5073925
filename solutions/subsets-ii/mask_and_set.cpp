// Every mask picks a subset. With the numbers sorted, equal subsets are equal
// lists, so a set keeps one of each.
class Solution {
public:
    vector<vector<int>> subsetsWithDup(vector<int>& nums) {
        sort(nums.begin(), nums.end());
        int n = nums.size();
        unordered_set<vector<int>, Hash> found;
        for (int mask = 0; mask < 1 << n; ++mask) {
            vector<int> subset;
            for (int i = 0; i < n; ++i) {
                if (mask >> i & 1) subset.push_back(nums[i]);
            }
            found.insert(std::move(subset));
        }
        // Each list is moved out of the set, so the answer is not held twice.
        vector<vector<int>> subsets;
        while (!found.empty()) subsets.push_back(std::move(found.extract(found.begin()).value()));
        return subsets;
    }

private:
    // The standard library has no hash for a vector.
    struct Hash {
        size_t operator()(const vector<int>& values) const {
            size_t code = 1;
            for (int value : values) code = code * 131 + value;
            return code;
        }
    };
};
