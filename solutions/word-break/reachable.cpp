// A place is reached if whole words spell the string up to it. From each such
// place, every piece that is a word reaches another.
class Solution {
public:
    bool wordBreak(string s, vector<string>& wordDict) {
        unordered_set<string_view> words(wordDict.begin(), wordDict.end());
        size_t longest = 0;
        for (string_view word : words) longest = max(longest, word.size());

        vector<bool> isReached(s.size() + 1);
        isReached[0] = true;
        for (size_t start = 0; start < s.size(); ++start) {
            if (!isReached[start]) continue;
            string_view ahead = string_view(s).substr(start, longest);
            for (size_t length = 1; length <= ahead.size(); ++length) {
                if (words.count(ahead.substr(0, length))) {
                    isReached[start + length] = true;
                }
            }
        }
        return isReached.back();
    }
};
