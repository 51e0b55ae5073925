// Every palindrome grows from its centre, which is a character or the gap
// after one. Grow each as far as it goes, and keep the longest.
class Solution {
public:
    string longestPalindrome(string s) {
        int size = s.size(), start = 0, length = 0;
        for (int centre = 0; centre < size; ++centre) {
            for (int right : {centre, centre + 1}) {
                int left = centre;
                while (left >= 0 && right < size && s[left] == s[right]) {
                    --left;
                    ++right;
                }
                // Both pointers have gone one place too far.
                if (right - left - 1 > length) {
                    start = left + 1;
                    length = right - left - 1;
                }
            }
        }
        return s.substr(start, length);
    }
};
