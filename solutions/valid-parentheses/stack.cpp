// Each opening bracket is owed its partner, and the latest is paid first.
class Solution {
public:
    bool isValid(string s) {
        stack<char> owed;
        for (char bracket : s) {
            if (bracket == '(') owed.push(')');
            else if (bracket == '[') owed.push(']');
            else if (bracket == '{') owed.push('}');
            else if (!owed.empty() && owed.top() == bracket) owed.pop();
            else return false;
        }
        return owed.empty();
    }
};
