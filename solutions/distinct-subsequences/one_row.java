// ways[k] counts the ways to spell the first k letters of t with the part of s
// read so far. Going backwards keeps one letter of s from being used twice.
class Solution {
    public int numDistinct(String s, String t) {
        // A count may wrap round, but only one that is no part of the answer.
        int[] ways = new int[t.length() + 1];
        ways[0] = 1;
        for (char letter : s.toCharArray()) {
            for (int at = t.length() - 1; at >= 0; at--) {
                if (t.charAt(at) == letter) ways[at + 1] += ways[at];
            }
        }
        return ways[t.length()];
    }
}
