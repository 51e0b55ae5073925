var WordDictionary = function() {
    this.root = { next: {}, isWord: false };
};

WordDictionary.prototype.addWord = function(word) {
    let node = this.root;
    for (const letter of word) {
        if (!node.next[letter]) {
            node.next[letter] = { next: {}, isWord: false };
        }
        node = node.next[letter];
    }
    node.isWord = true;
};

WordDictionary.prototype.search = function(word) {
    const match = (node, i) => {
        if (i === word.length) return node.isWord;
        const letter = word[i];
        if (letter === ".") {
            for (const child of Object.values(node.next)) {
                return match(child, i + 1);
            }
            return false;
        }
        if (!node.next[letter]) return false;
        return match(node.next[letter], i + 1);
    };
    return match(this.root, 0);
};
