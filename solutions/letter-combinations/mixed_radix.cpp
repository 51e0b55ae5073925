// A string is a number with one place for each key, in base 3 or 4 as the key
// has letters. So counting up, and spelling each number, gives them all.
class Solution {
public:
    vector<string> letterCombinations(string digits) {
        if (digits.empty()) return {};
        vector<string_view> keys;
        for (char digit : digits) keys.push_back(KEYS[digit - '0']);
        size_t total = 1;
        for (string_view key : keys) total *= key.size();
        vector<string> words;
        for (size_t number = 0; number < total; ++number) {
            words.push_back(spell(number, keys, total));
        }
        return words;
    }

private:
    static constexpr string_view KEYS[] = {
        "", "", "abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz",
    };

    string spell(size_t number, const vector<string_view>& keys, size_t total) {
        string word;
        size_t share = total;  // how many numbers in a row have the same letter here
        for (string_view key : keys) {
            share /= key.size();
            word += key[number / share % key.size()];
        }
        return word;
    }
};
