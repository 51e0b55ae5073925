// ways[read][spelt] counts the ways to spell the first `spelt` letters of t with
// the first `read` of s. The last of those is crossed out, or kept if it matches.
class Solution {
public:
    int numDistinct(string s, string t) {
        // Unsigned, as a count that is no part of the answer may overflow.
        vector<vector<unsigned>> ways(s.size() + 1, vector<unsigned>(t.size() + 1));
        for (auto& row : ways) row[0] = 1;
        for (size_t read = 1; read <= s.size(); ++read) {
            for (size_t spelt = 1; spelt <= t.size(); ++spelt) {
                ways[read][spelt] = ways[read - 1][spelt];
                if (s[read - 1] == t[spelt - 1]) ways[read][spelt] += ways[read - 1][spelt - 1];
            }
        }
        return ways[s.size()][t.size()];
    }
};
