// Grow the window until no letter of t is missing, then shrink it until one is.
class Solution {
public:
    string minWindow(string s, string t) {
        // Below zero where the window has copies to spare.
        array<int, 128> needed{};
        for (char letter : t) ++needed[letter];

        size_t missing = t.size(), left = 0;
        string_view text = s, best;  // views copy nothing
        for (size_t right = 0; right < s.size(); ++right) {
            if (needed[s[right]] > 0) --missing;
            --needed[s[right]];
            while (missing == 0) {
                if (best.empty() || right - left + 1 < best.size()) {
                    best = text.substr(left, right - left + 1);
                }
                if (++needed[s[left]] > 0) ++missing;
                ++left;
            }
        }
        return string(best);
    }
};
