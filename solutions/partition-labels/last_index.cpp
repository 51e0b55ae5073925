// A piece must reach the last copy of each of its letters. Cut as soon as the
// walk has caught up with the farthest of those.
class Solution {
public:
    vector<int> partitionLabels(string s) {
        int count = s.size();
        array<int, 26> last{};
        for (int at = 0; at < count; ++at) last[s[at] - 'a'] = at;
        vector<int> lengths;
        int start = 0, end = 0;
        for (int at = 0; at < count; ++at) {
            end = max(end, last[s[at] - 'a']);
            if (at == end) {
                lengths.push_back(end - start + 1);
                start = end + 1;
            }
        }
        return lengths;
    }
};
