// Read a 1 as "(" and a 0 as ")", and counting through the numbers of 2n bits
// meets every string once. Only the balanced ones are written out.
class Solution {
public:
    vector<string> generateParenthesis(int n) {
        int length = 2 * n;
        vector<string> found;
        for (int bits = 0; bits < (1 << length); ++bits) {
            if (!isBalanced(bits, length)) continue;
            string text;
            for (int i = 0; i < length; ++i) text += (bits >> i & 1) ? '(' : ')';
            found.push_back(text);
        }
        return found;
    }

private:
    static bool isBalanced(int bits, int length) {
        int depth = 0;
        for (int i = 0; i < length; ++i) {
            depth += (bits >> i & 1) ? 1 : -1;
            if (depth < 0) return false;
        }
        return depth == 0;
    }
};
