// A valid string always has a pair with nothing inside, and stays valid without
// it. So erase such pairs until there are none.
class Solution {
public:
    bool isValid(string s) {
        while (true) {
            string shorter = without(without(without(s, "()"), "[]"), "{}");
            if (shorter == s) return s.empty();
            s = shorter;
        }
    }

private:
    static string without(const string& text, const string& brackets) {
        string kept;
        size_t from = 0;
        for (size_t at = text.find(brackets); at != string::npos; at = text.find(brackets, from)) {
            kept.append(text, from, at - from);
            from = at + brackets.size();
        }
        return kept + text.substr(from);
    }
};
