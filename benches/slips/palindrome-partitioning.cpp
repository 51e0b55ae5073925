class Solution {
public:
    vector<vector<string>> partition(string s) {
        vector<vector<string>> ans;
        vector<string> path;
        solve(s, 0, path, ans);
        return ans;
    }

private:
    bool isPal(const string& s, int l, int r) {
        while (l < r) {
            if (s[l++] != s[r--]) return false;
        }
        return true;
    }

    void solve(const string& s, int start, vector<string>& path, vector<vector<string>>& ans) {
        if (start == (int)s.size()) {
            ans.push_back(path);
            return;
        }
        for (int end = start; end < (int)s.size(); end++) {
            if (!isPal(s, start, end)) continue;
            path.push_back(s.substr(start, end + 1));
            solve(s, end + 1, path, ans);
            path.pop_back();
        }
    }
};
