// An address is fixed by the three gaps that get its dots. Try every three,
// and keep those that leave four legal numbers.
class Solution {
public:
    vector<string> restoreIpAddresses(string s) {
        auto piece = [&](int start, int end) { return s.substr(start, end - start); };
        auto isOctet = [&](int start, int end) {
            // The length comes first, so that no long piece is ever copied.
            if (end - start > 3) return false;
            return end - start == 1 || (s[start] != '0' && stoi(piece(start, end)) <= 255);
        };

        int n = s.size();
        vector<string> found;
        for (int a = 1; a < n; ++a) {
            for (int b = a + 1; b < n; ++b) {
                for (int c = b + 1; c < n; ++c) {
                    if (isOctet(0, a) && isOctet(a, b) && isOctet(b, c) && isOctet(c, n)) {
                        found.push_back(piece(0, a) + '.' + piece(a, b) + '.' + piece(b, c) + '.' +
                                        piece(c, n));
                    }
                }
            }
        }
        return found;
    }
};
