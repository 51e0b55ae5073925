// Count a run only from its first number, which has no predecessor in the set.
// Going through the set, and not the list, tries each start once.
class Solution {
public:
    int longestConsecutive(vector<int>& nums) {
        unordered_set<int> present(nums.begin(), nums.end());
        int longest = 0;
        for (int start : present) {
            if (present.count(start - 1)) continue;
            int end = start + 1;
            while (present.count(end)) ++end;
            longest = max(longest, end - start);
        }
        return longest;
    }
};
