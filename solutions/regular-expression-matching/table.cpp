// matches[at][place] says whether p from `place` on matches s from `at` on.
// The column of a star is filled too, but no match ever starts from it.
class Solution {
public:
    bool isMatch(string s, string p) {
        int letters = s.size(), symbols = p.size();
        vector<vector<bool>> matches(letters + 1, vector<bool>(symbols + 1));
        matches[letters][symbols] = true;
        for (int at = letters; at >= 0; --at) {
            for (int place = symbols - 1; place >= 0; --place) {
                bool fits = at < letters && (p[place] == s[at] || p[place] == '.');
                if (place + 1 < symbols && p[place + 1] == '*') {
                    bool takes = fits && matches[at + 1][place];
                    matches[at][place] = takes || matches[at][place + 2];
                } else {
                    matches[at][place] = fits && matches[at + 1][place + 1];
                }
            }
        }
        return matches[0][0];
    }
};
