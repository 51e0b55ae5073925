// A window matches if its letter counts are those of s1. Each step lets one
// letter in and one out, so the counts are carried along.
class Solution {
public:
    bool checkInclusion(string s1, string s2) {
        array<int, 26> wanted{}, window{};
        for (char letter : s1) ++wanted[letter - 'a'];

        for (size_t right = 0; right < s2.size(); ++right) {
            ++window[s2[right] - 'a'];
            if (right >= s1.size()) --window[s2[right - s1.size()] - 'a'];
            if (window == wanted) return true;
        }
        return false;
    }
};
