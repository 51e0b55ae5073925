// With only letters and digits left, all in lower case, a palindrome equals its
// own reverse.
class Solution {
public:
    bool isPalindrome(string s) {
        string kept;
        for (unsigned char character : s) {
            if (isalnum(character)) kept.push_back(tolower(character));
        }
        return kept == string(kept.rbegin(), kept.rend());
    }
};
