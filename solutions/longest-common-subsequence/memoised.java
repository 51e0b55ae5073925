// Equal letters are paired. Of two that differ, at least one goes unused.
class Solution {
    public int longestCommonSubsequence(String text1, String text2) {
        return longest(0, 0, text1, text2, new Integer[text1.length()][text2.length()]);
    }

    private int longest(int at1, int at2, String text1, String text2, Integer[][] memo) {
        if (at1 == text1.length() || at2 == text2.length()) return 0;
        if (memo[at1][at2] != null) return memo[at1][at2];
        if (text1.charAt(at1) == text2.charAt(at2)) {
            memo[at1][at2] = 1 + longest(at1 + 1, at2 + 1, text1, text2, memo);
        } else {
            memo[at1][at2] = Math.max(
                    longest(at1 + 1, at2, text1, text2, memo),
                    longest(at1, at2 + 1, text1, text2, memo));
        }
        return memo[at1][at2];
    }
}
