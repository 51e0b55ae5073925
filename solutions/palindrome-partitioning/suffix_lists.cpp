// lists[i] holds the partitions of s[i:]. Each is a palindrome and then a
// partition of a shorter suffix, which is ready if we work from the right.
class Solution {
public:
    vector<vector<string>> partition(string s) {
        int n = s.size();
        vector<vector<vector<string>>> lists(n + 1);
        lists[n].emplace_back();
        for (int start = n - 1; start >= 0; --start) {
            for (int end = start + 1; end <= n; ++end) {
                string piece = s.substr(start, end - start);
                if (!equal(piece.begin(), piece.end(), piece.rbegin())) continue;
                for (const auto& rest : lists[end]) {
                    vector<string> pieces{piece};
                    pieces.insert(pieces.end(), rest.begin(), rest.end());
                    lists[start].push_back(std::move(pieces));
                }
            }
        }
        return std::move(lists[0]);
    }
};
