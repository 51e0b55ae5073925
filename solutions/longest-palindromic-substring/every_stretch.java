// Tries every stretch. A palindrome is one that equals its own reverse.
class Solution {
    public String longestPalindrome(String s) {
        String longest = "";
        for (int start = 0; start < s.length(); start++) {
            for (int end = start + 1; end <= s.length(); end++) {
                String stretch = s.substring(start, end);
                String backwards = new StringBuilder(stretch).reverse().toString();
                if (stretch.equals(backwards) && stretch.length() > longest.length()) {
                    longest = stretch;
                }
            }
        }
        return longest;
    }
}
