// The next combination in sorted order changes as little as it can: the
// rightmost number with room goes up by one, and the rest follow on from it.
class Solution {
public:
    vector<vector<int>> combine(int n, int k) {
        vector<int> chosen(k);
        iota(chosen.begin(), chosen.end(), 1);
        vector<vector<int>> found;
        while (true) {
            found.push_back(chosen);
            int at = k - 1;
            while (at >= 0 && chosen[at] == n - k + 1 + at) --at;  // the highest for its place
            if (at < 0) return found;
            ++chosen[at];
            for (int i = at + 1; i < k; ++i) chosen[i] = chosen[i - 1] + 1;
        }
    }
};
