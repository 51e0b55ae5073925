// Search depth first from every cell. A cell is in use only while the current
// trace runs through it, so a trace that fails never blocks another.
class Solution {
public:
    bool exist(vector<vector<char>>& board, string word) {
        rows = board.size();
        cols = board[0].size();
        used.assign(rows, vector<bool>(cols));
        for (int r = 0; r < rows; ++r) {
            for (int c = 0; c < cols; ++c) {
                if (trace(board, word, r, c, 0)) return true;
            }
        }
        return false;
    }

private:
    int rows = 0, cols = 0;
    vector<vector<bool>> used;

    bool trace(const vector<vector<char>>& board, const string& word, int r, int c, size_t i) {
        if (r < 0 || r >= rows || c < 0 || c >= cols) return false;
        if (used[r][c] || board[r][c] != word[i]) return false;
        if (i + 1 == word.size()) return true;
        used[r][c] = true;
        bool found = trace(board, word, r - 1, c, i + 1) || trace(board, word, r + 1, c, i + 1) ||
                     trace(board, word, r, c - 1, i + 1) || trace(board, word, r, c + 1, i + 1);
        used[r][c] = false;
        return found;
    }
};
