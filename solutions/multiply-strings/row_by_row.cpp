// For each digit of num2, the total so far is multiplied by ten, and num1 times
// that digit is added. The lists hold the least significant digit first.
class Solution {
public:
    string multiply(string num1, string num2) {
        vector<int> digits, total;
        for (auto symbol = num1.rbegin(); symbol != num1.rend(); ++symbol) {
            digits.push_back(*symbol - '0');
        }
        for (char symbol : num2) {
            int factor = symbol - '0', carry = 0;
            total.insert(total.begin(), 0);
            total.resize(max(total.size(), digits.size()));
            for (size_t place = 0; place < total.size(); ++place) {
                int digit = place < digits.size() ? digits[place] : 0;
                int sum = total[place] + digit * factor + carry;
                total[place] = sum % 10;
                carry = sum / 10;
            }
            if (carry > 0) total.push_back(carry);
        }
        while (total.size() > 1 && total.back() == 0) total.pop_back();
        string product;
        for (auto digit = total.rbegin(); digit != total.rend(); ++digit) product += '0' + *digit;
        return product;
    }
};
