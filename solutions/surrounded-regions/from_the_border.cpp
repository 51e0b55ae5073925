// Mark each 'O' that the border can reach as safe ('S'). Any other is
// surrounded.
class Solution {
public:
    void solve(vector<vector<char>>& board) {
        int rows = board.size(), cols = board[0].size();
        vector<pair<int, int>> pending;
        auto save = [&](int row, int col) {
            if (row < 0 || row >= rows || col < 0 || col >= cols) return;
            if (board[row][col] != 'O') return;
            board[row][col] = 'S';
            pending.emplace_back(row, col);
        };

        for (int row = 0; row < rows; ++row) {
            save(row, 0);
            save(row, cols - 1);
        }
        for (int col = 0; col < cols; ++col) {
            save(0, col);
            save(rows - 1, col);
        }
        while (!pending.empty()) {
            auto [row, col] = pending.back();
            pending.pop_back();
            save(row - 1, col);
            save(row + 1, col);
            save(row, col - 1);
            save(row, col + 1);
        }

        for (auto& line : board) {
            for (char& cell : line) cell = cell == 'S' ? 'O' : 'X';
        }
    }
};
