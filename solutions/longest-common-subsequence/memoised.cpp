// Equal letters are paired. Of two that differ, at least one goes unused.
class Solution {
public:
    int longestCommonSubsequence(string text1, string text2) {
        Memo memo(text1.size(), vector<int>(text2.size(), unknown));
        return longest(0, 0, text1, text2, memo);
    }

private:
    using Memo = vector<vector<int>>;
    static constexpr int unknown = -1;

    int longest(size_t at1, size_t at2, const string& text1, const string& text2, Memo& memo) {
        if (at1 == text1.size() || at2 == text2.size()) return 0;
        int& length = memo[at1][at2];
        if (length != unknown) return length;
        if (text1[at1] == text2[at2]) {
            length = 1 + longest(at1 + 1, at2 + 1, text1, text2, memo);
        } else {
            length = max(longest(at1 + 1, at2, text1, text2, memo),
                         longest(at1, at2 + 1, text1, text2, memo));
        }
        return length;
    }
};
