// A stretch is a palindrome if its ends match and its inside is one. The table
// is filled from the right, so that the inside is known first.
class Solution {
    public String longestPalindrome(String s) {
        boolean[][] isPalindrome = new boolean[s.length()][s.length()];
        int start = 0, length = 0;
        for (int left = s.length() - 1; left >= 0; left--) {
            for (int right = left; right < s.length(); right++) {
                if (s.charAt(left) != s.charAt(right)) continue;
                if (right - left <= 2 || isPalindrome[left + 1][right - 1]) {
                    isPalindrome[left][right] = true;
                    if (right - left + 1 > length) {
                        start = left;
                        length = right - left + 1;
                    }
                }
            }
        }
        return s.substring(start, start + length);
    }
}
