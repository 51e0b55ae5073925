// A row holds the answers for one prefix of text1 and every prefix of text2.
// Equal last letters are paired; otherwise one of the two is dropped.
class Solution {
public:
    int longestCommonSubsequence(string text1, string text2) {
        vector<int> above(text2.size() + 1), row(text2.size() + 1);
        for (char letter : text1) {
            for (size_t at = 0; at < text2.size(); ++at) {
                if (letter == text2[at]) {
                    row[at + 1] = above[at] + 1;
                } else {
                    row[at + 1] = max(above[at + 1], row[at]);
                }
            }
            swap(above, row);
        }
        return above.back();
    }
};
