// Each digit is noted for its row, its column and its box. One that is already
// noted for any of the three is a clash.
class Solution {
public:
    bool isValidSudoku(vector<vector<char>>& board) {
        // Groups 0 to 8 are the rows, then come the columns and the boxes.
        bool seen[27][9] = {};
        for (int row = 0; row < 9; ++row) {
            for (int column = 0; column < 9; ++column) {
                if (board[row][column] == '.') continue;
                int digit = board[row][column] - '1';
                int box = row / 3 * 3 + column / 3;
                for (int group : {row, 9 + column, 18 + box}) {
                    if (seen[group][digit]) return false;
                    seen[group][digit] = true;
                }
            }
        }
        return true;
    }
};
