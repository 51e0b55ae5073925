// longest[row][column] is the answer for the first `row` letters of text1 and
// the first `column` of text2. Equal last letters are paired; otherwise one of
// the two is dropped.
class Solution {
public:
    int longestCommonSubsequence(string text1, string text2) {
        vector<vector<int>> longest(text1.size() + 1, vector<int>(text2.size() + 1));
        for (size_t row = 1; row <= text1.size(); ++row) {
            for (size_t column = 1; column <= text2.size(); ++column) {
                if (text1[row - 1] == text2[column - 1]) {
                    longest[row][column] = longest[row - 1][column - 1] + 1;
                } else {
                    int above = longest[row - 1][column], left = longest[row][column - 1];
                    longest[row][column] = max(above, left);
                }
            }
        }
        return longest[text1.size()][text2.size()];
    }
};
