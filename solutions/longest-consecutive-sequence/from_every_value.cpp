// Try every value as the first of a run.
class Solution {
public:
    int longestConsecutive(vector<int>& nums) {
        unordered_set<int> present(nums.begin(), nums.end());
        int longest = 0;
        for (int start : present) {
            int end = start + 1;
            while (present.count(end)) ++end;
            longest = max(longest, end - start);
        }
        return longest;
    }
};
