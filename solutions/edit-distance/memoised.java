// Equal letters cost nothing. At two that differ, try each of the three edits.
class Solution {
    private Integer[][] memo;

    public int minDistance(String word1, String word2) {
        memo = new Integer[word1.length()][word2.length()];
        return distance(word1, word2, 0, 0);
    }

    private int distance(String word1, String word2, int at1, int at2) {
        if (at1 == word1.length()) return word2.length() - at2;
        if (at2 == word2.length()) return word1.length() - at1;
        if (memo[at1][at2] != null) return memo[at1][at2];
        if (word1.charAt(at1) == word2.charAt(at2)) {
            memo[at1][at2] = distance(word1, word2, at1 + 1, at2 + 1);
        } else {
            int replace = distance(word1, word2, at1 + 1, at2 + 1);
            int delete = distance(word1, word2, at1 + 1, at2);
            int insert = distance(word1, word2, at1, at2 + 1);
            memo[at1][at2] = 1 + Math.min(replace, Math.min(delete, insert));
        }
        return memo[at1][at2];
    }
}
