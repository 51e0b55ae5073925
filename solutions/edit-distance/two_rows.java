// A row holds the distances from one prefix of word1 to every prefix of word2.
// The diagonal is a replacement, the cell above a deletion, and the cell on
// the left an insertion.
class Solution {
    public int minDistance(String word1, String word2) {
        int width = word2.length();
        int[] above = new int[width + 1];
        int[] row = new int[width + 1];
        Arrays.setAll(above, length -> length);
        for (char letter : word1.toCharArray()) {
            row[0] = above[0] + 1;
            for (int at = 0; at < width; at++) {
                if (letter == word2.charAt(at)) {
                    row[at + 1] = above[at];
                } else {
                    int deleteOrInsert = Math.min(above[at + 1], row[at]);
                    row[at + 1] = 1 + Math.min(above[at], deleteOrInsert);
                }
            }
            int[] spare = above;
            above = row;
            row = spare;
        }
        return above[width];
    }
}
