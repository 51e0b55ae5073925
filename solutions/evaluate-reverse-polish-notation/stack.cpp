// Values wait on a stack. An operator replaces the top two with its result.
class Solution {
public:
    int evalRPN(vector<string>& tokens) {
        stack<int> values;
        for (const string& token : tokens) {
            // A number may begin with a minus sign, but it ends with a digit.
            if (isdigit(token.back())) {
                values.push(stoi(token));
                continue;
            }
            int right = values.top();
            values.pop();
            int& left = values.top();  // the result takes its place
            if (token == "+") left += right;
            else if (token == "-") left -= right;
            else if (token == "*") left *= right;
            else left /= right;
        }
        return values.top();
    }
};
