// Store each word in one set and all of its prefixes in another, so that both
// questions are a single look-up.
class Trie {
    unordered_set<string> words, prefixes;

public:
    void insert(string word) {
        words.insert(word);
        for (size_t length = 1; length <= word.size(); ++length) {
            prefixes.insert(word.substr(0, length));
        }
    }

    bool search(string word) { return words.count(word) > 0; }

    bool startsWith(string prefix) { return prefixes.count(prefix) > 0; }
};
