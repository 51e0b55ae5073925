// Read backwards, an expression is a number, or else an operator followed by
// its right operand and then its left.
class Solution {
public:
    int evalRPN(vector<string>& tokens) {
        size_t unread = tokens.size();
        return evaluate(tokens, unread);
    }

private:
    int evaluate(const vector<string>& tokens, size_t& unread) {
        const string& token = tokens[--unread];
        // A number may begin with a minus sign, but it ends with a digit.
        if (isdigit(token.back())) return stoi(token);
        int right = evaluate(tokens, unread);
        int left = evaluate(tokens, unread);
        if (token == "+") return left + right;
        if (token == "-") return left - right;
        if (token == "*") return left * right;
        return left / right;
    }
};
