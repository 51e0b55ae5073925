// Read inwards from both ends, stepping over what does not count. Each turn
// takes one step, so one bounds check is enough.
class Solution {
public:
    bool isPalindrome(string s) {
        int left = 0, right = s.size() - 1;
        while (left < right) {
            unsigned char first = s[left], last = s[right];
            if (!isalnum(first)) {
                ++left;
            } else if (!isalnum(last)) {
                --right;
            } else if (tolower(first) != tolower(last)) {
                return false;
            } else {
                ++left;
                --right;
            }
        }
        return true;
    }
};
