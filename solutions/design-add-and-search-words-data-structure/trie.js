// Keep the words in a trie. A letter leads to one child, and a dot to each of
// them in turn, until one leads to a match.

class TrieNode {
  children = new Map();
  isWord = false;

  /**
   * @param {string} pattern
   * @param {number} index
   * @return {boolean}
   */
  matches(pattern, index) {
    if (index === pattern.length) return this.isWord;
    if (pattern[index] !== ".") {
      const child = this.children.get(pattern[index]);
      return child !== undefined && child.matches(pattern, index + 1);
    }
    for (const child of this.children.values()) {
      if (child.matches(pattern, index + 1)) return true;
    }
    return false;
  }
}

class WordDictionary {
  root = new TrieNode();

  /** @param {string} word */
  addWord(word) {
    let node = this.root;
    for (const letter of word) {
      if (!node.children.has(letter)) node.children.set(letter, new TrieNode());
      node = node.children.get(letter);
    }
    node.isWord = true;
  }

  /**
   * @param {string} word
   * @return {boolean}
   */
  search(word) {
    return this.root.matches(word, 0);
  }
}
