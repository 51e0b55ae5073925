// row - col is the same all along a "\" diagonal, and row + col along a "/"
// one. So three arrays of flags show every attack, and a count needs no board.
class Solution {
public:
    int totalNQueens(int n) {
        columns.assign(n, false);
        diagonals.assign(2 * n, false);
        antis.assign(2 * n, false);
        return completions(0, n);
    }

private:
    vector<bool> columns, diagonals, antis;

    int completions(int row, int n) {
        if (row == n) return 1;
        int count = 0;
        for (int col = 0; col < n; ++col) {
            // Adding n - 1 keeps row - col from going below zero.
            int diag = row - col + n - 1, anti = row + col;
            if (columns[col] || diagonals[diag] || antis[anti]) continue;
            columns[col] = diagonals[diag] = antis[anti] = true;
            count += completions(row + 1, n);
            columns[col] = diagonals[diag] = antis[anti] = false;
        }
        return count;
    }
};
