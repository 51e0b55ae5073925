// Bit c of a mask says that column c of the current row is attacked. A step
// down moves every diagonal attack one column sideways, which is a shift.
class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        full = (1u << n) - 1;
        place(0, 0, 0);
        return std::move(boards);
    }

private:
    unsigned full = 0;
    vector<int> queens;  // the column of the queen in each row so far
    vector<vector<string>> boards;

    void place(unsigned columns, unsigned diags, unsigned antis) {
        if (columns == full) {
            boards.push_back(draw());
            return;
        }
        unsigned free = full & ~(columns | diags | antis);
        while (free != 0) {
            unsigned bit = free & -free;  // the lowest free column
            free ^= bit;
            queens.push_back(__builtin_ctz(bit));
            place(columns | bit, (diags | bit) << 1, (antis | bit) >> 1);
            queens.pop_back();
        }
    }

    vector<string> draw() const {
        size_t n = queens.size();
        vector<string> board(n, string(n, '.'));
        for (size_t row = 0; row < n; ++row) board[row][queens[row]] = 'Q';
        return board;
    }
};
