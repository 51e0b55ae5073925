// A partition is a yes or a no for each gap, so the masks of n - 1 bits cover
// them all. Bit i says to cut after letter i.
class Solution {
public:
    vector<vector<string>> partition(string s) {
        int n = s.size(), last = 1 << (n - 1);
        vector<vector<string>> found;
        for (int mask = 0; mask < last; ++mask) {
            int cuts = mask | last;  // the last letter always ends a piece
            vector<string> pieces;
            int start = 0;
            for (int end = 1; end <= n; ++end) {
                if (!(cuts >> (end - 1) & 1)) continue;
                string piece = s.substr(start, end - start);
                if (!equal(piece.begin(), piece.end(), piece.rbegin())) break;
                pieces.push_back(piece);
                start = end;
            }
            if (start == n) found.push_back(std::move(pieces));
        }
        return found;
    }
};
