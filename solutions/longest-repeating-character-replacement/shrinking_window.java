// A window costs its length less the count of its commonest letter. Shrink it
// whenever that is more than k.
class Solution {
    public int characterReplacement(String s, int k) {
        int[] counts = new int[26];
        int left = 0, longest = 0;
        for (int right = 0; right < s.length(); right++) {
            counts[s.charAt(right) - 'A']++;
            while (right - left + 1 - highest(counts) > k) {
                counts[s.charAt(left) - 'A']--;
                left++;
            }
            longest = Math.max(longest, right - left + 1);
        }
        return longest;
    }

    private static int highest(int[] counts) {
        int highest = 0;
        for (int count : counts) highest = Math.max(highest, count);
        return highest;
    }
}
