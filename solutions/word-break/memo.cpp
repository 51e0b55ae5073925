// Cut off each word that fits at the front, and ask the same of the rest. The
// answer for each place is remembered, failures too.
class Solution {
public:
    bool wordBreak(string s, vector<string>& wordDict) {
        Memo memo(s.size());
        return canFinish(0, s, wordDict, memo);
    }

private:
    using Memo = vector<optional<bool>>;

    bool canFinish(size_t start, const string& s, const vector<string>& wordDict, Memo& memo) {
        if (start == s.size()) return true;
        if (memo[start].has_value()) return *memo[start];
        for (const string& word : wordDict) {
            bool fits = s.compare(start, word.size(), word) == 0;
            if (fits && canFinish(start + word.size(), s, wordDict, memo)) {
                memo[start] = true;
                return true;
            }
        }
        memo[start] = false;
        return false;
    }
};
