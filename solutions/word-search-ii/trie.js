// Walk the board and a trie of the words together, so that one search serves
// them all. A word leaves the trie once it is found.

class TrieNode {
  children = new Map();
  word = ""; // the one that ends here, until it is found
}

/**
 * @param {string[][]} board
 * @param {string[]} words
 * @return {string[]}
 */
var findWords = function (board, words) {
  const root = new TrieNode();
  for (const word of words) {
    let node = root;
    for (const letter of word) {
      if (!node.children.has(letter)) node.children.set(letter, new TrieNode());
      node = node.children.get(letter);
    }
    node.word = word;
  }

  const [rows, columns] = [board.length, board[0].length];
  const found = [];
  const visit = (parent, row, column) => {
    if (row < 0 || row >= rows || column < 0 || column >= columns) return;
    const letter = board[row][column];
    const child = parent.children.get(letter);
    if (!child) return;
    if (child.word) {
      found.push(child.word);
      child.word = "";
    }

    board[row][column] = "#"; // no word has this, so no path comes back
    visit(child, row - 1, column);
    visit(child, row + 1, column);
    visit(child, row, column - 1);
    visit(child, row, column + 1);
    board[row][column] = letter;
    if (child.children.size === 0) parent.children.delete(letter);
  };

  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) visit(root, row, column);
  }
  return found;
};
