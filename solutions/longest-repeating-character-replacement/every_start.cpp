// A stretch costs its length less the count of its commonest letter. Extend one
// from each position until it costs too much.
class Solution {
public:
    int characterReplacement(string s, int k) {
        int length = s.size(), longest = 0;
        for (int start = 0; start < length; ++start) {
            array<int, 26> counts{};
            int highest = 0;
            for (int end = start; end < length; ++end) {
                highest = max(highest, ++counts[s[end] - 'A']);
                if (end - start + 1 - highest > k) break;
                longest = max(longest, end - start + 1);
            }
        }
        return longest;
    }
};
