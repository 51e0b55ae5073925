// The first piece is any prefix that is a palindrome. Cut each one off in
// turn, and do the same with what is left.
class Solution {
public:
    vector<vector<string>> partition(string s) {
        cut(s);
        return std::move(found);
    }

private:
    vector<string> pieces;
    vector<vector<string>> found;

    void cut(string_view text) {
        if (text.empty()) {
            found.push_back(pieces);
            return;
        }
        for (size_t end = 1; end <= text.size(); ++end) {
            string_view piece = text.substr(0, end);
            if (equal(piece.begin(), piece.end(), piece.rbegin())) {
                pieces.emplace_back(piece);
                cut(text.substr(end));
                pieces.pop_back();
            }
        }
    }
};
