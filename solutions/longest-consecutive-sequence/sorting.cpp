// Sorted and without repeats, the numbers of a run stand side by side.
class Solution {
public:
    int longestConsecutive(vector<int>& nums) {
        vector<int> values = nums;
        sort(values.begin(), values.end());
        values.erase(unique(values.begin(), values.end()), values.end());
        int longest = 0, length = 0;
        for (size_t at = 0; at < values.size(); ++at) {
            bool follows = at > 0 && values[at] == values[at - 1] + 1;
            length = follows ? length + 1 : 1;
            longest = max(longest, length);
        }
        return longest;
    }
};
