// A word has only 25 changes for each of its places, however long the list is.
// Make them all, and keep those that are listed.
class Solution {
public:
    int ladderLength(string beginWord, string endWord, vector<string>& wordList) {
        unordered_set<string> unseen(wordList.begin(), wordList.end());
        unseen.erase(beginWord);
        vector<string> level{beginWord};
        for (int length = 1; !level.empty(); ++length) {
            vector<string> nextLevel;
            for (const string& word : level) {
                if (word == endWord) return length;
                for (size_t at = 0; at < word.size(); ++at) {
                    string changed = word;
                    for (char letter = 'a'; letter <= 'z'; ++letter) {
                        changed[at] = letter;
                        if (unseen.erase(changed)) nextLevel.push_back(changed);
                    }
                }
            }
            level = std::move(nextLevel);
        }
        return 0;
    }
};
