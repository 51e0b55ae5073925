// A stretch is a palindrome if its ends match and its inside is one. The table
// is filled from the right, so that the inside is known first.
class Solution {
public:
    int countSubstrings(string s) {
        int size = s.size();
        vector<vector<bool>> isPalindrome(size, vector<bool>(size));
        int count = 0;
        for (int left = size - 1; left >= 0; --left) {
            for (int right = left; right < size; ++right) {
                bool inside = right - left <= 2 || isPalindrome[left + 1][right - 1];
                isPalindrome[left][right] = inside && s[left] == s[right];
                if (isPalindrome[left][right]) ++count;
            }
        }
        return count;
    }
};
