// From each position, read on until a character repeats.
class Solution {
public:
    int lengthOfLongestSubstring(string s) {
        size_t longest = 0;
        for (size_t start = 0; start < s.size(); ++start) {
            unordered_set<char> seen;
            for (size_t end = start; end < s.size(); ++end) {
                if (seen.count(s[end])) break;
                seen.insert(s[end]);
            }
            longest = max(longest, seen.size());
        }
        return longest;
    }
};
