// Neighbouring words give one rule, at their first difference. Then write the
// letters that no rule holds back. Those on a cycle are never written.
class Solution {
public:
    string alienOrder(vector<string>& words) {
        unordered_map<char, int> waitsFor;
        for (const string& word : words) {
            for (char letter : word) waitsFor[letter] = 0;
        }
        unordered_map<char, unordered_set<char>> later;
        for (size_t at = 1; at < words.size(); ++at) {
            const string &first = words[at - 1], &second = words[at];
            auto [early, late] = mismatch(first.begin(), first.end(),
                                          second.begin(), second.end());
            if (early == first.end()) continue;
            if (late == second.end()) return "";  // a word before its prefix
            if (later[*early].insert(*late).second) ++waitsFor[*late];
        }

        // The order serves as the queue: those from `next` onwards are ready.
        string order;
        for (auto [letter, count] : waitsFor) {
            if (count == 0) order += letter;
        }
        for (size_t next = 0; next < order.size(); ++next) {
            for (char letter : later[order[next]]) {
                if (--waitsFor[letter] == 0) order += letter;
            }
        }
        return order.size() == waitsFor.size() ? order : "";
    }
};
