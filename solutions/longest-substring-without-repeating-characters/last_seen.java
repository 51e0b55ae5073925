// The window never holds a repeat. When one arrives, the left edge jumps past
// the earlier copy.
class Solution {
    public int lengthOfLongestSubstring(String s) {
        int[] lastSeen = new int[128];
        Arrays.fill(lastSeen, -1);
        int left = 0, longest = 0;
        for (int right = 0; right < s.length(); right++) {
            char character = s.charAt(right);
            // A copy before the window must not pull the edge back.
            left = Math.max(left, lastSeen[character] + 1);
            lastSeen[character] = right;
            longest = Math.max(longest, right - left + 1);
        }
        return longest;
    }
}
