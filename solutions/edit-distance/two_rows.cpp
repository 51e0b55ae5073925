// A row holds the distances from one prefix of word1 to every prefix of word2.
// The diagonal is a replacement, the cell above a deletion, and the cell on
// the left an insertion.
class Solution {
public:
    int minDistance(string word1, string word2) {
        vector<int> above(word2.size() + 1), row(word2.size() + 1);
        iota(above.begin(), above.end(), 0);
        for (char letter : word1) {
            row[0] = above[0] + 1;
            for (size_t at = 0; at < word2.size(); ++at) {
                if (letter == word2[at]) {
                    row[at + 1] = above[at];
                } else {
                    row[at + 1] = 1 + min({above[at], above[at + 1], row[at]});
                }
            }
            swap(above, row);
        }
        return above.back();
    }
};
