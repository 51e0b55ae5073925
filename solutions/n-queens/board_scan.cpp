// One queen per row. Before placing one, look at the board itself: up its
// column and up both diagonals.
class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        board.assign(n, string(n, '.'));
        place(0, n);
        return std::move(boards);
    }

private:
    vector<string> board;
    vector<vector<string>> boards;

    void place(int row, int n) {
        if (row == n) {
            boards.push_back(board);
            return;
        }
        for (int col = 0; col < n; ++col) {
            if (isSafe(row, col, n)) {
                board[row][col] = 'Q';
                place(row + 1, n);
                board[row][col] = '.';
            }
        }
    }

    // The rows below are still empty, so only those above can attack.
    bool isSafe(int row, int col, int n) const {
        for (int step : {0, -1, 1}) {
            int c = col + step;
            for (int r = row - 1; r >= 0 && c >= 0 && c < n; --r, c += step) {
                if (board[r][c] == 'Q') return false;
            }
        }
        return true;
    }
};
