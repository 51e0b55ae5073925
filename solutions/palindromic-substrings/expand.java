// Each palindrome has one centre: a letter, or the gap after one. Moving out
// from a centre, every matching pair is one more palindrome.
class Solution {
    public int countSubstrings(String s) {
        int count = 0;
        for (int centre = 0; centre < s.length(); centre++) {
            count += countAround(s, centre, centre);
            count += countAround(s, centre, centre + 1);
        }
        return count;
    }

    private int countAround(String s, int left, int right) {
        int count = 0;
        while (left >= 0 && right < s.length()
                && s.charAt(left) == s.charAt(right)) {
            count++;
            left--;
            right++;
        }
        return count;
    }
}
