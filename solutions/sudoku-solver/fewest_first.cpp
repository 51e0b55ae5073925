// Always fill the blank with the fewest options: one option is no guess, and
// none ends the branch at once. Bit d of a mask says that digit d is in use.
class Solution {
public:
    void solveSudoku(vector<vector<char>>& board) {
        for (int r = 0; r < 9; ++r) {
            for (int c = 0; c < 9; ++c) {
                if (board[r][c] == '.') blanks.push_back({r, c});
                else toggle({r, c}, 1 << (board[r][c] - '0'));
            }
        }
        fill(board, blanks.begin());
    }

private:
    struct Cell {
        int r, c;
        int box() const { return r / 3 * 3 + c / 3; }
    };

    array<int, 9> rows{}, cols{}, boxes{};
    vector<Cell> blanks;

    bool fill(vector<vector<char>>& board, vector<Cell>::iterator first) {
        if (first == blanks.end()) return true;
        auto fewer = [this](Cell a, Cell b) { return choices(a) < choices(b); };
        iter_swap(first, min_element(first, blanks.end(), fewer));
        Cell cell = *first;
        for (int free = options(cell); free != 0; free &= free - 1) {
            int digit = __builtin_ctz(free);
            toggle(cell, 1 << digit);
            if (fill(board, first + 1)) {
                board[cell.r][cell.c] = '0' + digit;
                return true;
            }
            toggle(cell, 1 << digit);
        }
        return false;
    }

    int options(Cell at) const {
        return 0b11'1111'1110 & ~(rows[at.r] | cols[at.c] | boxes[at.box()]);
    }

    int choices(Cell at) const { return __builtin_popcount(options(at)); }

    void toggle(Cell at, int bit) {
        rows[at.r] ^= bit;
        cols[at.c] ^= bit;
        boxes[at.box()] ^= bit;
    }
};
