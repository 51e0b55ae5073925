// Every "O" looks for the border by itself. Capturing one at once does no harm,
// since the rest of its region has no way out either.
class Solution {
public:
    void solve(vector<vector<char>>& board) {
        int rows = board.size(), cols = board[0].size();
        for (int row = 0; row < rows; ++row) {
            for (int col = 0; col < cols; ++col) {
                if (board[row][col] == 'O' && !escapes(board, row, col)) board[row][col] = 'X';
            }
        }
    }

private:
    static constexpr int STEPS[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    bool escapes(const vector<vector<char>>& board, int startRow, int startCol) {
        int rows = board.size(), cols = board[0].size();
        vector<vector<bool>> seen(rows, vector<bool>(cols));
        seen[startRow][startCol] = true;
        queue<pair<int, int>> waiting;
        waiting.emplace(startRow, startCol);
        while (!waiting.empty()) {
            auto [row, col] = waiting.front();
            waiting.pop();
            if (row == 0 || row == rows - 1 || col == 0 || col == cols - 1) return true;
            for (auto [down, across] : STEPS) {
                int r = row + down, c = col + across;
                if (board[r][c] == 'O' && !seen[r][c]) {
                    seen[r][c] = true;
                    waiting.emplace(r, c);
                }
            }
        }
        return false;
    }
};
