// Stretch a piece until it holds the last copy of each of its letters.
class Solution {
public:
    vector<int> partitionLabels(string s) {
        vector<int> lengths;
        int size = s.size(), at = 0;
        while (at < size) {
            int start = at, end = at;
            for (; at <= end; ++at) {
                int last = size - 1;
                while (s[last] != s[at]) --last;
                end = max(end, last);
            }
            lengths.push_back(at - start);
        }
        return lengths;
    }
};
