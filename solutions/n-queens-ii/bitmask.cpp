// Bit c of a mask says that column c of the current row is attacked. A step
// down moves every diagonal attack one column sideways, which is a shift.
class Solution {
public:
    int totalNQueens(int n) { return completions((1u << n) - 1, 0, 0, 0); }

private:
    int completions(unsigned full, unsigned columns, unsigned diags,
                    unsigned antis) {
        if (columns == full) return 1;
        int count = 0;
        unsigned free = full & ~(columns | diags | antis);
        while (free != 0) {
            unsigned bit = free & -free;  // the lowest free column
            free ^= bit;
            count += completions(full, columns | bit, (diags | bit) << 1,
                                 (antis | bit) >> 1);
        }
        return count;
    }
};
