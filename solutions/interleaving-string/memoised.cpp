// The positions in s1 and s2 add up to the position in s3, so they are the
// whole state.
class Solution {
public:
    bool isInterleave(string s1, string s2, string s3) {
        if (s1.size() + s2.size() != s3.size()) return false;
        Memo memo(s1.size() + 1, vector<optional<bool>>(s2.size() + 1));
        return canFinish(0, 0, s1, s2, s3, memo);
    }

private:
    using Memo = vector<vector<optional<bool>>>;

    bool canFinish(size_t at1, size_t at2, const string& s1, const string& s2, const string& s3,
                   Memo& memo) {
        if (at1 + at2 == s3.size()) return true;
        optional<bool>& known = memo[at1][at2];
        if (known.has_value()) return *known;
        char letter = s3[at1 + at2];
        bool offers1 = at1 < s1.size() && s1[at1] == letter;
        bool offers2 = at2 < s2.size() && s2[at2] == letter;
        known = (offers1 && canFinish(at1 + 1, at2, s1, s2, s3, memo)) ||
                (offers2 && canFinish(at1, at2 + 1, s1, s2, s3, memo));
        return *known;
    }
};
