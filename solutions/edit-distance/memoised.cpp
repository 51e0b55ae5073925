// Equal letters cost nothing. At two that differ, try each of the three edits.
class Solution {
public:
    int minDistance(string word1, string word2) {
        memo.assign(word1.size(), vector<int>(word2.size(), unknown));
        return distance(word1, word2, 0, 0);
    }

private:
    static constexpr int unknown = -1;
    vector<vector<int>> memo;

    int distance(const string& word1, const string& word2, size_t at1, size_t at2) {
        if (at1 == word1.size()) return word2.size() - at2;
        if (at2 == word2.size()) return word1.size() - at1;
        int& best = memo[at1][at2];
        if (best != unknown) return best;
        if (word1[at1] == word2[at2]) {
            best = distance(word1, word2, at1 + 1, at2 + 1);
        } else {
            int replace = distance(word1, word2, at1 + 1, at2 + 1);
            int erase = distance(word1, word2, at1 + 1, at2);
            int insert = distance(word1, word2, at1, at2 + 1);
            best = 1 + min({replace, erase, insert});
        }
        return best;
    }
};
