// A row holds the answers for one prefix of text1 and every prefix of text2.
// Equal last letters are paired; otherwise one of the two is dropped.
class Solution {
    public int longestCommonSubsequence(String text1, String text2) {
        int width = text2.length();
        int[] above = new int[width + 1];
        int[] row = new int[width + 1];
        for (char letter : text1.toCharArray()) {
            for (int at = 0; at < width; at++) {
                if (letter == text2.charAt(at)) {
                    row[at + 1] = above[at] + 1;
                } else {
                    row[at + 1] = Math.max(above[at + 1], row[at]);
                }
            }
            int[] spare = above;
            above = row;
            row = spare;
        }
        return above[width];
    }
}
