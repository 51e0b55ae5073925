// Keep the words in a trie. A letter leads to one child, and a dot to each of
// them in turn, until one leads to a match.
class WordDictionary {
public:
    void addWord(string word) {
        TrieNode* node = &root;
        for (char letter : word) {
            auto& child = node->children[letter - 'a'];
            if (!child) child = make_unique<TrieNode>();
            node = child.get();
        }
        node->isWord = true;
    }

    bool search(string word) { return matches(&root, word); }

private:
    struct TrieNode {
        array<unique_ptr<TrieNode>, 26> children;
        bool isWord = false;
    };

    TrieNode root;

    static bool matches(const TrieNode* node, string_view pattern) {
        if (!node) return false;
        if (pattern.empty()) return node->isWord;
        string_view rest = pattern.substr(1);
        if (pattern[0] != '.') {
            return matches(node->children[pattern[0] - 'a'].get(), rest);
        }
        for (const auto& child : node->children) {
            if (matches(child.get(), rest)) return true;
        }
        return false;
    }
};
