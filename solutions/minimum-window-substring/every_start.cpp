// From each position, tick off the letters of t until none is missing.
class Solution {
public:
    string minWindow(string s, string t) {
        array<int, 128> wanted{};
        for (char letter : t) ++wanted[letter];

        size_t bestStart = 0, bestLength = s.size() + 1;
        for (size_t start = 0; start < s.size(); ++start) {
            array<int, 128> needed = wanted;
            size_t missing = t.size();
            for (size_t end = start; end < s.size(); ++end) {
                if (needed[s[end]] > 0) {
                    --needed[s[end]];
                    --missing;
                }
                if (missing == 0) {
                    if (end - start + 1 < bestLength) {
                        bestStart = start;
                        bestLength = end - start + 1;
                    }
                    break;
                }
            }
        }
        return bestLength > s.size() ? "" : s.substr(bestStart, bestLength);
    }
};
