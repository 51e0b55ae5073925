// With only letters and digits left, all in lower case, a palindrome equals its
// own reverse.
class Solution {
    public boolean isPalindrome(String s) {
        StringBuilder kept = new StringBuilder();
        for (char character : s.toCharArray()) {
            if (Character.isLetterOrDigit(character)) kept.append(Character.toLowerCase(character));
        }
        String forwards = kept.toString();
        return forwards.equals(kept.reverse().toString());
    }
}
