// Grow the window until no letter of t is missing, then shrink it until one is.
class Solution {
    public String minWindow(String s, String t) {
        // Below zero where the window has copies to spare.
        int[] needed = new int[128];
        for (int at = 0; at < t.length(); at++) needed[t.charAt(at)]++;

        int missing = t.length(), left = 0;
        int bestStart = 0, bestLength = 0;
        for (int right = 0; right < s.length(); right++) {
            if (needed[s.charAt(right)] > 0) missing--;
            needed[s.charAt(right)]--;
            while (missing == 0) {
                if (bestLength == 0 || right - left + 1 < bestLength) {
                    bestStart = left;
                    bestLength = right - left + 1;
                }
                if (++needed[s.charAt(left)] > 0) missing++;
                left++;
            }
        }
        return s.substring(bestStart, bestStart + bestLength);
    }
}
