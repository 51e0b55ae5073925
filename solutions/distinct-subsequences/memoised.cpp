// A letter of s can always be skipped. If it matches, it can also be kept.
class Solution {
public:
    int numDistinct(string s, string t) {
        Memo memo(s.size(), vector<int>(t.size(), unknown));
        return ways(0, 0, s, t, memo);
    }

private:
    using Memo = vector<vector<int>>;
    static constexpr int unknown = -1;

    // Only counts that are part of the answer are asked for, so none overflows.
    int ways(size_t read, size_t spelt, const string& s, const string& t, Memo& memo) {
        if (spelt == t.size()) return 1;
        if (read == s.size()) return 0;
        if (memo[read][spelt] != unknown) return memo[read][spelt];
        int count = ways(read + 1, spelt, s, t, memo);
        if (s[read] == t[spelt]) count += ways(read + 1, spelt + 1, s, t, memo);
        return memo[read][spelt] = count;
    }
};
