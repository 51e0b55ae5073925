// row - col is the same all along a "\" diagonal, and row + col along a "/"
// one. So three arrays of flags tell at once whether a square is attacked.
class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        board.assign(n, string(n, '.'));
        columns.assign(n, false);
        diagonals.assign(2 * n, false);
        antis.assign(2 * n, false);
        place(0, n);
        return std::move(boards);
    }

private:
    vector<string> board;
    vector<char> columns, diagonals, antis;  // faster than vector<bool>
    vector<vector<string>> boards;

    void place(int row, int n) {
        if (row == n) {
            boards.push_back(board);
            return;
        }
        for (int col = 0; col < n; ++col) {
            // Adding n - 1 keeps row - col from going below zero.
            int diag = row - col + n - 1, anti = row + col;
            if (columns[col] || diagonals[diag] || antis[anti]) continue;
            board[row][col] = 'Q';
            columns[col] = diagonals[diag] = antis[anti] = true;
            place(row + 1, n);
            columns[col] = diagonals[diag] = antis[anti] = false;
            board[row][col] = '.';
        }
    }
};
