// List a whole region before deciding: its last cell may be its way out.
class Solution {
public:
    void solve(vector<vector<char>>& board) {
        int rows = board.size(), cols = board[0].size();
        seen.assign(rows, vector<bool>(cols));
        for (int row = 0; row < rows; ++row) {
            for (int col = 0; col < cols; ++col) {
                if (board[row][col] == 'O' && !seen[row][col]) settle(board, row, col);
            }
        }
    }

private:
    static constexpr int STEPS[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    vector<vector<bool>> seen;

    void settle(vector<vector<char>>& board, int startRow, int startCol) {
        int rows = board.size(), cols = board[0].size();
        seen[startRow][startCol] = true;
        vector<pair<int, int>> region{{startRow, startCol}};
        bool isSurrounded = true;
        for (size_t at = 0; at < region.size(); ++at) {  // the list grows as it is read
            auto [row, col] = region[at];
            for (auto [down, across] : STEPS) {
                int r = row + down, c = col + across;
                if (r < 0 || r >= rows || c < 0 || c >= cols) {
                    isSurrounded = false;
                } else if (board[r][c] == 'O' && !seen[r][c]) {
                    seen[r][c] = true;
                    region.emplace_back(r, c);
                }
            }
        }
        if (isSurrounded) {
            for (auto [row, col] : region) board[row][col] = 'X';
        }
    }
};
