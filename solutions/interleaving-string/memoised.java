// The positions in s1 and s2 add up to the position in s3, so they are the
// whole state.
class Solution {
    public boolean isInterleave(String s1, String s2, String s3) {
        if (s1.length() + s2.length() != s3.length()) return false;
        return canFinish(0, 0, s1, s2, s3, new Boolean[s1.length() + 1][s2.length() + 1]);
    }

    private boolean canFinish(int at1, int at2, String s1, String s2, String s3, Boolean[][] memo) {
        if (at1 + at2 == s3.length()) return true;
        if (memo[at1][at2] != null) return memo[at1][at2];
        char letter = s3.charAt(at1 + at2);
        boolean offers1 = at1 < s1.length() && s1.charAt(at1) == letter;
        boolean offers2 = at2 < s2.length() && s2.charAt(at2) == letter;
        memo[at1][at2] = (offers1 && canFinish(at1 + 1, at2, s1, s2, s3, memo))
                || (offers2 && canFinish(at1, at2 + 1, s1, s2, s3, memo));
        return memo[at1][at2];
    }
}
