// A stretch is a palindrome if its ends match and its inside is one. The table
// is filled from the right, so that the inside is known first.
class Solution {
    public int countSubstrings(String s) {
        boolean[][] isPalindrome = new boolean[s.length()][s.length()];
        int count = 0;
        for (int left = s.length() - 1; left >= 0; left--) {
            for (int right = left; right < s.length(); right++) {
                boolean inside = right - left <= 2 || isPalindrome[left + 1][right - 1];
                isPalindrome[left][right] = inside && s.charAt(left) == s.charAt(right);
                if (isPalindrome[left][right]) count++;
            }
        }
        return count;
    }
}
