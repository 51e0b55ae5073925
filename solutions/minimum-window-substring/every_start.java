// From each position, tick off the letters of t until none is missing.
class Solution {
    public String minWindow(String s, String t) {
        int[] wanted = new int[128];
        for (int at = 0; at < t.length(); at++) wanted[t.charAt(at)]++;

        int bestStart = 0, bestLength = s.length() + 1;
        for (int start = 0; start < s.length(); start++) {
            int[] needed = wanted.clone();
            int missing = t.length();
            for (int end = start; end < s.length(); end++) {
                if (needed[s.charAt(end)] > 0) {
                    needed[s.charAt(end)]--;
                    missing--;
                }
                if (missing == 0) {
                    if (end - start + 1 < bestLength) {
                        bestStart = start;
                        bestLength = end - start + 1;
                    }
                    break;
                }
            }
        }
        return bestLength > s.length() ? "" : s.substring(bestStart, bestStart + bestLength);
    }
}
