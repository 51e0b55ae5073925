// Rows, columns and boxes are all groups of nine cells with the same rule.
class Solution {
public:
    bool isValidSudoku(vector<vector<char>>& board) {
        vector<vector<char>> columns(9), boxes(9);
        for (int group = 0; group < 9; ++group) {
            int top = group / 3 * 3, left = group % 3 * 3;
            for (int at = 0; at < 9; ++at) {
                columns[group].push_back(board[at][group]);
                boxes[group].push_back(board[top + at / 3][left + at % 3]);
            }
        }
        for (int group = 0; group < 9; ++group) {
            if (hasRepeat(board[group]) || hasRepeat(columns[group]) || hasRepeat(boxes[group])) {
                return false;
            }
        }
        return true;
    }

private:
    static bool hasRepeat(const vector<char>& group) {
        unordered_set<char> digits;
        for (char cell : group) {
            if (cell != '.' && !digits.insert(cell).second) return true;
        }
        return false;
    }
};
