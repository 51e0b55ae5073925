// A window costs its length less the count of its commonest letter. Only a new
// highest count can afford a longer one, so until then the window just slides.
class Solution {
    public int characterReplacement(String s, int k) {
        int[] counts = new int[26];
        int left = 0, highest = 0;
        for (int right = 0; right < s.length(); right++) {
            highest = Math.max(highest, ++counts[s.charAt(right) - 'A']);
            if (right - left + 1 - highest > k) {
                counts[s.charAt(left) - 'A']--;
                left++;
            }
        }
        return s.length() - left;
    }
}
