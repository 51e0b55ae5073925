// Only a word of the pattern's length can match. Compare it with each of
// those, letter by letter.
class WordDictionary {
public:
    void addWord(string word) {
        byLength[word.size()].push_back(word);
    }

    bool search(string word) {
        auto fits = [](char wanted, char letter) { return wanted == '.' || wanted == letter; };
        for (const string& stored : byLength[word.size()]) {
            if (equal(word.begin(), word.end(), stored.begin(), fits)) return true;
        }
        return false;
    }

private:
    unordered_map<size_t, vector<string>> byLength;
};
