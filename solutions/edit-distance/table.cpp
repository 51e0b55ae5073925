// distance[i][j] is the fewest edits from the first i letters of word1 to the
// first j of word2. The last edit leads there from one of three neighbours.
class Solution {
public:
    int minDistance(string word1, string word2) {
        int m = word1.size(), n = word2.size();
        vector<vector<int>> distance(m + 1, vector<int>(n + 1));
        for (int i = 0; i <= m; ++i) distance[i][0] = i;
        for (int j = 0; j <= n; ++j) distance[0][j] = j;
        for (int i = 1; i <= m; ++i) {
            for (int j = 1; j <= n; ++j) {
                if (word1[i - 1] == word2[j - 1]) {
                    distance[i][j] = distance[i - 1][j - 1];
                } else {
                    int replace = distance[i - 1][j - 1];
                    int erase = distance[i - 1][j];
                    int insert = distance[i][j - 1];
                    distance[i][j] = 1 + min({replace, erase, insert});
                }
            }
        }
        return distance[m][n];
    }
};
