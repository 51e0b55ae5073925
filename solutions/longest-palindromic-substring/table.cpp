// A stretch is a palindrome if its ends match and its inside is one. The table
// is filled from the right, so that the inside is known first.
class Solution {
public:
    string longestPalindrome(string s) {
        int size = s.size();
        vector<vector<bool>> isPalindrome(size, vector<bool>(size));
        int start = 0, length = 0;
        for (int left = size - 1; left >= 0; --left) {
            for (int right = left; right < size; ++right) {
                if (s[left] != s[right]) continue;
                if (right - left <= 2 || isPalindrome[left + 1][right - 1]) {
                    isPalindrome[left][right] = true;
                    if (right - left + 1 > length) {
                        start = left;
                        length = right - left + 1;
                    }
                }
            }
        }
        return s.substr(start, length);
    }
};
