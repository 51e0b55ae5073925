// `words` holds all that the digits so far can spell. Following each of them
// with each letter of the next key keeps that true.
class Solution {
public:
    vector<string> letterCombinations(string digits) {
        if (digits.empty()) return {};
        vector<string> words{""};
        for (char digit : digits) {
            string_view key = KEYS[digit - '0'];
            vector<string> longer;
            for (const string& word : words) {
                for (char letter : key) longer.push_back(word + letter);
            }
            words = std::move(longer);
        }
        return words;
    }

private:
    static constexpr string_view KEYS[] = {
        "", "", "abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz",
    };
};
