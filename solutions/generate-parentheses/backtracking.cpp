// Count the "(" and ")" still to be written. A ")" may come only while more of
// them are left, which means a pair is open. So no branch is a dead end.
class Solution {
public:
    vector<string> generateParenthesis(int n) {
        grow(n, n);
        return std::move(found);
    }

private:
    string text;
    vector<string> found;

    void grow(int opens, int closes) {
        if (closes == 0) {
            found.push_back(text);
            return;
        }
        if (opens > 0) {
            text.push_back('(');
            grow(opens - 1, closes);
            text.pop_back();
        }
        if (closes > opens) {
            text.push_back(')');
            grow(opens, closes - 1);
            text.pop_back();
        }
    }
};
