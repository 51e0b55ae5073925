class Solution {
public:
    string multiply(string num1, string num2) {
        if (num1 == "0" || num2 == "0") return "0";
        int n1 = num1.size(), n2 = num2.size();
        vector<int> pos(n1 + n2, 0);
        for (int i = n1 - 1; i >= 0; i--) {
            for (int j = n2 - 1; j >= 0; j--) {
                int prod = (num1[i] - '0') * (num2[j] - '0');
                int sum = prod + pos[i + j + 1];
                pos[i + j + 1] = sum % 10;
                pos[i + j] = sum / 10;
            }
        }
        string out;
        for (int d : pos) {
            if (out.empty() && d == 0) continue;
            out += char('0' + d);
        }
        return out;
    }
};
