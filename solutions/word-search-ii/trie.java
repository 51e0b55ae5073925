// Walk the board and a trie of the words together, so that one search serves
// them all. A word leaves the trie once it is found.
class Solution {
    private static class TrieNode {
        final Map<Character, TrieNode> children = new HashMap<>();
        String word; // the one that ends here, until it is found
    }

    public List<String> findWords(char[][] board, String[] words) {
        TrieNode root = new TrieNode();
        for (String word : words) {
            TrieNode node = root;
            for (char letter : word.toCharArray()) {
                node.children.computeIfAbsent(letter, unused -> new TrieNode());
                node = node.children.get(letter);
            }
            node.word = word;
        }

        List<String> found = new ArrayList<>();
        for (int row = 0; row < board.length; row++) {
            for (int column = 0; column < board[0].length; column++) {
                visit(board, root, row, column, found);
            }
        }
        return found;
    }

    private static void visit(char[][] board, TrieNode parent, int row,
                              int column, List<String> found) {
        if (row < 0 || row >= board.length) return;
        if (column < 0 || column >= board[0].length) return;
        char letter = board[row][column];
        TrieNode child = parent.children.get(letter);
        if (child == null) return;
        if (child.word != null) {
            found.add(child.word);
            child.word = null;
        }

        board[row][column] = '#'; // no word has this, so no path comes back
        visit(board, child, row - 1, column, found);
        visit(board, child, row + 1, column, found);
        visit(board, child, row, column - 1, found);
        visit(board, child, row, column + 1, found);
        board[row][column] = letter;
        if (child.children.isEmpty()) parent.children.remove(letter);
    }
}
