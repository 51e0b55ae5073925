// Every palindrome grows from its centre, which is a character or the gap
// after one. Grow each as far as it goes, and keep the longest.
class Solution {
    public String longestPalindrome(String s) {
        int start = 0, longest = 0;
        for (int centre = 0; centre < s.length(); centre++) {
            int odd = grow(s, centre, centre);
            int even = grow(s, centre, centre + 1);
            int length = Math.max(odd, even);
            if (length > longest) {
                start = centre - (length - 1) / 2;
                longest = length;
            }
        }
        return s.substring(start, start + longest);
    }

    // Returns the length of the longest palindrome around this centre.
    private int grow(String s, int left, int right) {
        while (left >= 0 && right < s.length()
                && s.charAt(left) == s.charAt(right)) {
            left--;
            right++;
        }
        return right - left - 1;
    }
}
