// Only numbers come before the first operator, so the two just before it are
// its operands. Replace those three tokens with the result, and start again.
class Solution {
public:
    int evalRPN(vector<string>& tokens) {
        vector<string> rest = tokens;
        while (rest.size() > 1) {
            size_t at = 0;
            // A number may begin with a minus sign, but it ends with a digit.
            while (isdigit(rest[at].back())) ++at;
            int left = stoi(rest[at - 2]), right = stoi(rest[at - 1]);
            rest[at] = to_string(apply(rest[at], left, right));
            rest.erase(rest.begin() + at - 2, rest.begin() + at);
        }
        return stoi(rest[0]);
    }

private:
    static int apply(const string& token, int left, int right) {
        if (token == "+") return left + right;
        if (token == "-") return left - right;
        if (token == "*") return left * right;
        return left / right;
    }
};
