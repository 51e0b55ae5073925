// Walk the board and a trie of the words together, so that one search serves
// them all. A word leaves the trie once it is found.
class Solution {
public:
    vector<string> findWords(vector<vector<char>>& board,
                             vector<string>& words) {
        TrieNode root;
        for (const string& word : words) {
            TrieNode* node = &root;
            for (char letter : word) {
                auto& child = node->children[letter];
                if (!child) child = make_unique<TrieNode>();
                node = child.get();
            }
            node->word = &word;
        }

        vector<string> found;
        int rows = board.size(), columns = board[0].size();
        for (int row = 0; row < rows; ++row) {
            for (int column = 0; column < columns; ++column) {
                visit(board, root, row, column, found);
            }
        }
        return found;
    }

private:
    struct TrieNode {
        map<char, unique_ptr<TrieNode>> children;
        const string* word = nullptr;  // the one that ends here, until found
    };

    static void visit(vector<vector<char>>& board, TrieNode& parent, int row,
                      int column, vector<string>& found) {
        int rows = board.size(), columns = board[0].size();
        if (row < 0 || row >= rows || column < 0 || column >= columns) return;
        char letter = board[row][column];
        auto edge = parent.children.find(letter);
        if (edge == parent.children.end()) return;
        TrieNode& child = *edge->second;
        if (child.word) {
            found.push_back(*child.word);
            child.word = nullptr;
        }

        board[row][column] = '#';  // no word has this, so no path comes back
        visit(board, child, row - 1, column, found);
        visit(board, child, row + 1, column, found);
        visit(board, child, row, column - 1, found);
        visit(board, child, row, column + 1, found);
        board[row][column] = letter;
        if (child.children.empty()) parent.children.erase(edge);
    }
};
