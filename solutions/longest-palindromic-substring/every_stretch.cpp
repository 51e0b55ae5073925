// Tries every stretch. A palindrome is one that equals its own reverse.
class Solution {
public:
    string longestPalindrome(string s) {
        string longest;
        for (size_t start = 0; start < s.size(); ++start) {
            for (size_t end = start + 1; end <= s.size(); ++end) {
                string stretch = s.substr(start, end - start);
                string backwards(stretch.rbegin(), stretch.rend());
                if (stretch == backwards && stretch.size() > longest.size()) longest = stretch;
            }
        }
        return longest;
    }
};
