// A letter of s can always be skipped. If it matches, it can also be kept.
class Solution {
    public int numDistinct(String s, String t) {
        return ways(0, 0, s, t, new Integer[s.length()][t.length()]);
    }

    // Only counts that are part of the answer are asked for, so none overflows.
    private int ways(int read, int spelt, String s, String t, Integer[][] memo) {
        if (spelt == t.length()) return 1;
        if (read == s.length()) return 0;
        if (memo[read][spelt] != null) return memo[read][spelt];
        int count = ways(read + 1, spelt, s, t, memo);
        if (s.charAt(read) == t.charAt(spelt)) count += ways(read + 1, spelt + 1, s, t, memo);
        memo[read][spelt] = count;
        return count;
    }
}
