// A subset either has the newest number or lacks it. Those that lack it are
// found already, and a copy of each, with the number added, gives the others.
class Solution {
public:
    vector<vector<int>> subsets(vector<int>& nums) {
        vector<vector<int>> found(1);  // the empty subset
        for (int num : nums) {
            size_t earlier = found.size();  // only those that were there before this number
            for (size_t i = 0; i < earlier; ++i) {
                vector<int> subset = found[i];
                subset.push_back(num);
                found.push_back(std::move(subset));
            }
        }
        return found;
    }
};
