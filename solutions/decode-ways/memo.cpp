// The first code has one digit or two, and cannot begin with 0. The count from
// each place is remembered.
class Solution {
public:
    int numDecodings(string s) {
        vector<int> memo(s.size(), unknown);
        return waysFrom(0, s, memo);
    }

private:
    static constexpr int unknown = -1;

    int waysFrom(size_t start, const string& s, vector<int>& memo) {
        if (start == s.size()) return 1;
        if (s[start] == '0') return 0;
        if (memo[start] != unknown) return memo[start];
        int ways = waysFrom(start + 1, s, memo);
        if (start + 2 <= s.size() && stoi(s.substr(start, 2)) <= 26) {
            ways += waysFrom(start + 2, s, memo);
        }
        return memo[start] = ways;
    }
};
