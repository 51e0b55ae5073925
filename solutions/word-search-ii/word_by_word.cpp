// Search the whole board for each word on its own. A cell is blanked while it
// is on the path.
class Solution {
public:
    vector<string> findWords(vector<vector<char>>& board, vector<string>& words) {
        vector<string> found;
        for (const string& word : words) {
            if (isOnBoard(board, word)) found.push_back(word);
        }
        return found;
    }

private:
    static constexpr int STEPS[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    bool isOnBoard(vector<vector<char>>& board, const string& word) {
        int rows = board.size(), columns = board[0].size();
        for (int row = 0; row < rows; ++row) {
            for (int column = 0; column < columns; ++column) {
                if (trace(board, word, 0, row, column)) return true;
            }
        }
        return false;
    }

    bool trace(vector<vector<char>>& board, const string& word, size_t index, int row, int column) {
        if (index == word.size()) return true;
        int rows = board.size(), columns = board[0].size();
        if (row < 0 || row >= rows || column < 0 || column >= columns) return false;
        if (board[row][column] != word[index]) return false;
        board[row][column] = '#';
        bool isFound = false;
        for (auto [down, right] : STEPS) {
            isFound = trace(board, word, index + 1, row + down, column + right);
            if (isFound) break;
        }
        board[row][column] = word[index];
        return isFound;
    }
};
