// Take the newest number out of a permutation, and one of the earlier numbers
// is left. So putting it into every gap of each of those builds them all, once.
class Solution {
public:
    vector<vector<int>> permute(vector<int>& nums) {
        vector<vector<int>> found(1);
        for (int num : nums) {
            vector<vector<int>> longer;
            for (const auto& order : found) {
                for (size_t gap = 0; gap <= order.size(); ++gap) {
                    vector<int> copy = order;
                    copy.insert(copy.begin() + gap, num);
                    longer.push_back(std::move(copy));
                }
            }
            found = std::move(longer);
        }
        return found;
    }
};
