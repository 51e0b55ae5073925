// ways[end] counts the splits of the first `end` digits. The last code is one
// digit from 1 to 9, or two from 10 to 26.
class Solution {
public:
    int numDecodings(string s) {
        // Unsigned, as a count may outgrow the answer if a later 0 discards it.
        vector<unsigned> ways(s.size() + 1);
        ways[0] = 1;
        for (size_t end = 1; end <= s.size(); ++end) {
            if (s[end - 1] != '0') ways[end] += ways[end - 1];
            if (end >= 2) {
                int code = stoi(s.substr(end - 2, 2));
                if (code >= 10 && code <= 26) ways[end] += ways[end - 2];
            }
        }
        return ways.back();
    }
};
