// Two strings are orders of each other if their letter counts agree. Count each
// window from scratch.
class Solution {
public:
    bool checkInclusion(string s1, string s2) {
        array<int, 26> wanted = countLetters(s1);
        size_t width = s1.size();
        for (size_t at = 0; at + width <= s2.size(); ++at) {
            if (countLetters(s2.substr(at, width)) == wanted) return true;
        }
        return false;
    }

private:
    static array<int, 26> countLetters(const string& text) {
        array<int, 26> counts{};
        for (char letter : text) ++counts[letter - 'a'];
        return counts;
    }
};
