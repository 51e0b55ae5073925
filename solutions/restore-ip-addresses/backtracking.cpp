// Cut one legal number off the front at a time. With k numbers to go, a branch
// is worth following only if k to 3k digits remain.
class Solution {
public:
    vector<string> restoreIpAddresses(string s) {
        cut(s, 0);
        return std::move(addresses);
    }

private:
    vector<string> parts;
    vector<string> addresses;

    void cut(const string& s, int start) {
        int digits = s.size() - start;
        int toGo = 4 - parts.size();
        if (digits < toGo || digits > 3 * toGo) return;
        if (toGo == 0) {
            string address = parts[0];
            for (int i = 1; i < 4; ++i) address += '.' + parts[i];
            addresses.push_back(address);
            return;
        }
        int longest = s[start] == '0' ? 1 : min(digits, 3);
        for (int length = 1; length <= longest; ++length) {
            string part = s.substr(start, length);
            if (stoi(part) > 255) break;
            parts.push_back(part);
            cut(s, start + length);
            parts.pop_back();
        }
    }
};
