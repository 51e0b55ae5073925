// The masks of n bits are the subsets of 1 to n, with bit i for the number
// i + 1. The combinations are those that have k bits set.
class Solution {
public:
    vector<vector<int>> combine(int n, int k) {
        vector<vector<int>> found;
        for (int mask = 0; mask < 1 << n; ++mask) {
            int ones = bitset<32>(mask).count();
            if (ones != k) continue;
            vector<int> chosen;
            for (int i = 0; i < n; ++i) {
                if (mask >> i & 1) chosen.push_back(i + 1);
            }
            found.push_back(std::move(chosen));
        }
        return found;
    }
};
