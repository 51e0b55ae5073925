// ways[read][spelt] counts the ways to spell the first `spelt` letters of t with
// the first `read` of s. The last of those is crossed out, or kept if it matches.
class Solution {
    public int numDistinct(String s, String t) {
        // A count may wrap round, but only one that is no part of the answer.
        int[][] ways = new int[s.length() + 1][t.length() + 1];
        for (int[] row : ways) row[0] = 1;
        for (int read = 1; read <= s.length(); read++) {
            for (int spelt = 1; spelt <= t.length(); spelt++) {
                ways[read][spelt] = ways[read - 1][spelt];
                if (s.charAt(read - 1) == t.charAt(spelt - 1)) {
                    ways[read][spelt] += ways[read - 1][spelt - 1];
                }
            }
        }
        return ways[s.length()][t.length()];
    }
}
