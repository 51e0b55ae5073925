// The window never holds a repeat. When one arrives, the left edge jumps past
// the earlier copy.
class Solution {
public:
    int lengthOfLongestSubstring(string s) {
        vector<int> lastSeen(128, -1);
        int length = s.size(), left = 0, longest = 0;
        for (int right = 0; right < length; ++right) {
            // A copy before the window must not pull the edge back.
            left = max(left, lastSeen[s[right]] + 1);
            lastSeen[s[right]] = right;
            longest = max(longest, right - left + 1);
        }
        return longest;
    }
};
