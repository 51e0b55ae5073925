// Each node stands for a prefix, and has a child for each letter that can
// follow it. A mark says that a word ends there.

class TrieNode {
  children = new Map();
  isWord = false;
}

class Trie {
  root = new TrieNode();

  /** @param {string} word */
  insert(word) {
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
    return this.find(word)?.isWord ?? false;
  }

  /**
   * @param {string} prefix
   * @return {boolean}
   */
  startsWith(prefix) {
    return this.find(prefix) !== undefined;
  }

  /**
   * @param {string} prefix
   * @return {TrieNode | undefined}
   */
  find(prefix) {
    let node = this.root;
    for (const letter of prefix) {
      const child = node.children.get(letter);
      if (!child) return undefined;
      node = child;
    }
    return node;
  }
}
