// Words are nodes, and two that differ in one place share an edge. Find the
// edges by comparing every pair, and then search breadth first.
class Solution {
public:
    int ladderLength(string beginWord, string endWord, vector<string>& wordList) {
        // Views, so that an edge does not copy its word.
        unordered_map<string_view, vector<string_view>> neighbours;
        neighbours[beginWord] = oneChangeFrom(beginWord, wordList);
        for (const string& word : wordList) neighbours[word] = oneChangeFrom(word, wordList);

        unordered_map<string_view, int> length{{beginWord, 1}};
        queue<string_view> waiting;
        waiting.push(beginWord);
        while (!waiting.empty()) {
            string_view word = waiting.front();
            waiting.pop();
            for (string_view other : neighbours[word]) {
                if (!length.count(other)) {
                    length[other] = length[word] + 1;
                    waiting.push(other);
                }
            }
        }
        return length.count(endWord) ? length[endWord] : 0;
    }

private:
    vector<string_view> oneChangeFrom(const string& word, const vector<string>& wordList) {
        vector<string_view> found;
        for (const string& other : wordList) {
            int differences = 0;
            for (size_t at = 0; at < word.size(); ++at) differences += word[at] != other[at];
            if (differences == 1) found.push_back(other);
        }
        return found;
    }
};
