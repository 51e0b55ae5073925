// `+=` on a String copies all the characters so far.
class Solution {
    public boolean isPalindrome(String s) {
        String kept = "";
        for (char character : s.toLowerCase().toCharArray()) {
            if (Character.isLetterOrDigit(character)) kept += character;
        }
        return new StringBuilder(kept).reverse().toString().equals(kept);
    }
}
