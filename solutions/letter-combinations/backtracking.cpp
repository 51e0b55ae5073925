// Try each letter of one key, and spell the remaining keys after it. One
// buffer serves the whole search, and is copied only when it is full.
class Solution {
public:
    vector<string> letterCombinations(string digits) {
        if (!digits.empty()) spell(digits);
        return std::move(words);
    }

private:
    static constexpr string_view KEYS[] = {"abc", "def",  "ghi", "jkl",
                                           "mno", "pqrs", "tuv", "wxyz"};
    string word;
    vector<string> words;

    void spell(string_view digits) {
        if (digits.empty()) {
            words.push_back(word);
            return;
        }
        for (char letter : KEYS[digits.front() - '2']) {
            word.push_back(letter);
            spell(digits.substr(1));
            word.pop_back();
        }
    }
};
