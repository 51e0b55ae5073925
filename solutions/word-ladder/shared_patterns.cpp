// Two words are neighbours if they look the same with one letter hidden. Group
// them by those patterns, and search breadth first through the groups.
class Solution {
public:
    int ladderLength(string beginWord, string endWord, vector<string>& wordList) {
        unordered_map<string, vector<string>> groups;
        for (const string& word : wordList) {
            for (size_t at = 0; at < word.size(); ++at) {
                groups[hide(word, at)].push_back(word);
            }
        }

        unordered_set<string> seen{beginWord};
        vector<string> level{beginWord};
        for (int length = 1; !level.empty(); ++length) {
            vector<string> nextLevel;
            for (const string& word : level) {
                if (word == endWord) return length;
                for (size_t at = 0; at < word.size(); ++at) {
                    auto& group = groups[hide(word, at)];
                    for (const string& other : group) {
                        if (seen.insert(other).second) nextLevel.push_back(other);
                    }
                    group.clear();  // needed only once
                }
            }
            level = std::move(nextLevel);
        }
        return 0;
    }

private:
    static string hide(string word, size_t at) {
        word[at] = '*';
        return word;
    }
};
