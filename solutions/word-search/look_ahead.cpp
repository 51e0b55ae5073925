// A depth-first search that looks before it steps. fits[i] tells from which
// cells the word could be finished, from letter i on, if cells could be reused.
// No other cell is worth trying.
class Solution {
public:
    bool exist(vector<vector<char>>& board, string word) {
        array<int, 128> supply{}, demand{};
        for (const auto& row : board) {
            for (char letter : row) ++supply[letter];
        }
        for (char letter : word) {
            if (++demand[letter] > supply[letter]) return false;
        }
        if (supply[word.back()] < supply[word.front()]) {
            // The rarer end has fewer places to start.
            reverse(word.begin(), word.end());
        }

        int rows = board.size(), cols = board[0].size();
        int last = word.size() - 1;
        used.assign(rows + 2, vector<bool>(cols + 2));
        fits.assign(word.size(), used);
        for (int i = last; i >= 0; --i) {
            for (int r = 1; r <= rows; ++r) {
                for (int c = 1; c <= cols; ++c) {
                    fits[i][r][c] = board[r - 1][c - 1] == word[i] &&
                                    (i == last || touches(fits[i + 1], r, c));
                }
            }
        }

        for (int r = 1; r <= rows; ++r) {
            for (int c = 1; c <= cols; ++c) {
                if (trace(r, c, 0)) return true;
            }
        }
        return false;
    }

private:
    // A grid has a border, so that a step never leaves it.
    using Grid = vector<vector<bool>>;
    vector<Grid> fits;
    Grid used;

    static bool touches(const Grid& at, int r, int c) {
        return at[r - 1][c] || at[r + 1][c] || at[r][c - 1] || at[r][c + 1];
    }

    bool trace(int r, int c, size_t i) {
        if (used[r][c] || !fits[i][r][c]) return false;
        if (i + 1 == fits.size()) return true;
        used[r][c] = true;
        bool found = trace(r - 1, c, i + 1) || trace(r + 1, c, i + 1) ||
                     trace(r, c - 1, i + 1) || trace(r, c + 1, i + 1);
        used[r][c] = false;
        return found;
    }
};
