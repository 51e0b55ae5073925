// Reverses the digits as text. Digit strings of one length sort as their
// numbers do, so the limit is tested before any large number is made.
class Solution {
public:
    int reverse(int x) {
        string forwards = to_string(x);
        string digits(forwards.rbegin(), forwards.rend());
        if (x < 0) digits.pop_back();  // the minus sign
        if (digits.size() == 10 && digits > "2147483647") return 0;
        return x < 0 ? -stoi(digits) : stoi(digits);
    }
};
