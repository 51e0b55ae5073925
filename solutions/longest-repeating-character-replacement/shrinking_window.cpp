// A window costs its length less the count of its commonest letter. Shrink it
// whenever that is more than k.
class Solution {
public:
    int characterReplacement(string s, int k) {
        array<int, 26> counts{};
        int length = s.size(), left = 0, longest = 0;
        for (int right = 0; right < length; ++right) {
            ++counts[s[right] - 'A'];
            while (right - left + 1 - *max_element(counts.begin(), counts.end()) > k) {
                --counts[s[left] - 'A'];
                ++left;
            }
            longest = max(longest, right - left + 1);
        }
        return longest;
    }
};
