// Count each letter up for s and down for t. Anagrams leave only zeros.
class Solution {
public:
    bool isAnagram(string s, string t) {
        array<int, 26> surplus{};
        for (char letter : s) ++surplus[letter - 'a'];
        for (char letter : t) --surplus[letter - 'a'];
        return surplus == array<int, 26>{};
    }
};
