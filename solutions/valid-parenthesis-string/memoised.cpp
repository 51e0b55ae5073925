// All that the rest of the string needs to know is how many brackets are open.
class Solution {
public:
    bool checkValidString(string s) {
        Memo memo(s.size(), vector<optional<bool>>(s.size()));
        return canFinish(0, 0, s, memo);
    }

private:
    using Memo = vector<vector<optional<bool>>>;

    bool canFinish(size_t at, int depth, const string& s, Memo& memo) {
        if (depth < 0) return false;
        if (at == s.size()) return depth == 0;
        optional<bool>& known = memo[at][depth];
        if (known.has_value()) return *known;
        known = (s[at] != ')' && canFinish(at + 1, depth + 1, s, memo)) ||
                (s[at] == '*' && canFinish(at + 1, depth, s, memo)) ||
                (s[at] != '(' && canFinish(at + 1, depth - 1, s, memo));
        return *known;
    }
};
