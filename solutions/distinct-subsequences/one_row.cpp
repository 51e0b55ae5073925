// ways[k] counts the ways to spell the first k letters of t with the part of s
// read so far. Going backwards keeps one letter of s from being used twice.
class Solution {
public:
    int numDistinct(string s, string t) {
        int length = t.size();
        // Unsigned, as a count that is no part of the answer may overflow.
        vector<unsigned> ways(length + 1);
        ways[0] = 1;
        for (char letter : s) {
            for (int at = length - 1; at >= 0; --at) {
                if (t[at] == letter) ways[at + 1] += ways[at];
            }
        }
        return ways[length];
    }
};
