// Does the rest of the pattern match the rest of the string? A starred symbol
// is skipped, or takes one letter and stays. Each pair of positions is decided
// only once.
class Solution {
public:
    bool isMatch(string s, string p) {
        Memo memo(s.size() + 1, vector<optional<bool>>(p.size() + 1));
        return matches(s, p, memo);
    }

private:
    using Memo = vector<vector<optional<bool>>>;

    // Both views are ends of the input, so their sizes tell the positions.
    bool matches(string_view s, string_view p, Memo& memo) {
        if (p.empty()) return s.empty();
        optional<bool>& known = memo[s.size()][p.size()];
        if (known.has_value()) return *known;
        bool fits = !s.empty() && (p[0] == s[0] || p[0] == '.');
        if (p.size() > 1 && p[1] == '*') {
            known = matches(s, p.substr(2), memo) ||
                    (fits && matches(s.substr(1), p, memo));
        } else {
            known = fits && matches(s.substr(1), p.substr(1), memo);
        }
        return *known;
    }
};
