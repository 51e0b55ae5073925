// A balanced string is (inside)tail in just one way, and both parts are
// balanced and shorter. table[k] lists the strings of k pairs.
class Solution {
public:
    vector<string> generateParenthesis(int n) {
        vector<vector<string>> table(n + 1);
        table[0].push_back("");
        for (int pairs = 1; pairs <= n; ++pairs) {
            for (int enclosed = 0; enclosed < pairs; ++enclosed) {
                for (const string& inside : table[enclosed]) {
                    for (const string& tail : table[pairs - 1 - enclosed]) {
                        table[pairs].push_back("(" + inside + ")" + tail);
                    }
                }
            }
        }
        return table[n];
    }
};
