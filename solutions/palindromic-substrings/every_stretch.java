// Tries every stretch. A palindrome is one that equals its own reverse.
class Solution {
    public int countSubstrings(String s) {
        int count = 0;
        for (int start = 0; start < s.length(); start++) {
            for (int end = start + 1; end <= s.length(); end++) {
                String stretch = s.substring(start, end);
                String backwards = new StringBuilder(stretch).reverse().toString();
                if (stretch.equals(backwards)) count++;
            }
        }
        return count;
    }
}
