// Keep the words in a trie. A letter leads to one child, and a dot to each of
// them in turn, until one leads to a match.
class TrieNode {
  readonly children = new Map<string, TrieNode>();
  isWord = false;

  matches(pattern: string, index: number): boolean {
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
  private readonly root = new TrieNode();

  addWord(word: string): void {
    let node = this.root;
    for (const letter of word) {
      if (!node.children.has(letter)) node.children.set(letter, new TrieNode());
      node = node.children.get(letter)!;
    }
    node.isWord = true;
  }

  search(word: string): boolean {
    return this.root.matches(word, 0);
  }
}
