// longest[row][column] is the answer for the first `row` letters of text1 and
// the first `column` of text2. Equal last letters are paired; otherwise one of
// the two is dropped.
class Solution {
    public int longestCommonSubsequence(String text1, String text2) {
        int[][] longest = new int[text1.length() + 1][text2.length() + 1];
        for (int row = 1; row <= text1.length(); row++) {
            for (int column = 1; column <= text2.length(); column++) {
                if (text1.charAt(row - 1) == text2.charAt(column - 1)) {
                    longest[row][column] = longest[row - 1][column - 1] + 1;
                } else {
                    int above = longest[row - 1][column], left = longest[row][column - 1];
                    longest[row][column] = Math.max(above, left);
                }
            }
        }
        return longest[text1.length()][text2.length()];
    }
}
