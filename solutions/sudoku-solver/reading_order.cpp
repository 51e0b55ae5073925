// Fill the blanks from the top left, and go back when one has no digit left.
// Each row, column and box has a table of its digits, so a check is three look-ups.
class Solution {
public:
    void solveSudoku(vector<vector<char>>& board) {
        for (int r = 0; r < 9; ++r) {
            for (int c = 0; c < 9; ++c) {
                if (board[r][c] == '.') {
                    blanks.emplace_back(r, c);
                } else {
                    int given = board[r][c] - '0';
                    rows[r][given] = cols[c][given] = boxes[r / 3 * 3 + c / 3][given] = true;
                }
            }
        }
        fill(board, 0);
    }

private:
    bool rows[9][10] = {}, cols[9][10] = {}, boxes[9][10] = {};
    vector<pair<int, int>> blanks;

    bool fill(vector<vector<char>>& board, size_t at) {
        if (at == blanks.size()) return true;
        auto [r, c] = blanks[at];
        bool *row = rows[r], *col = cols[c], *box = boxes[r / 3 * 3 + c / 3];
        for (int digit = 1; digit <= 9; ++digit) {
            if (row[digit] || col[digit] || box[digit]) continue;
            row[digit] = col[digit] = box[digit] = true;
            if (fill(board, at + 1)) {
                board[r][c] = '0' + digit;
                return true;
            }
            row[digit] = col[digit] = box[digit] = false;
        }
        return false;
    }
};
