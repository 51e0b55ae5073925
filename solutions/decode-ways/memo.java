// The first code has one digit or two, and cannot begin with 0. The count from
// each place is remembered.
class Solution {
    public int numDecodings(String s) {
        return waysFrom(0, s, new Integer[s.length()]);
    }

    private int waysFrom(int start, String s, Integer[] memo) {
        if (start == s.length()) return 1;
        if (s.charAt(start) == '0') return 0;
        if (memo[start] != null) return memo[start];
        int ways = waysFrom(start + 1, s, memo);
        if (start + 2 <= s.length() && Integer.parseInt(s.substring(start, start + 2)) <= 26) {
            ways += waysFrom(start + 2, s, memo);
        }
        memo[start] = ways;
        return ways;
    }
}
