// A window costs its length less the count of its commonest letter. Only a new
// highest count can afford a longer one, so until then the window just slides.
class Solution {
public:
    int characterReplacement(string s, int k) {
        array<int, 26> counts{};
        int length = s.size(), left = 0, highest = 0;
        for (int right = 0; right < length; ++right) {
            highest = max(highest, ++counts[s[right] - 'A']);
            if (right - left + 1 - highest > k) {
                --counts[s[left] - 'A'];
                ++left;
            }
        }
        return length - left;
    }
};
