// Neighbouring words give one rule, at their first difference. A letter is
// written once all those that must precede it have been.
class Solution {
public:
    string alienOrder(vector<string>& words) {
        for (const string& word : words) {
            for (char letter : word) earlier.try_emplace(letter);
        }
        for (size_t at = 1; at < words.size(); ++at) {
            const string &first = words[at - 1], &second = words[at];
            auto [early, late] = mismatch(first.begin(), first.end(), second.begin(), second.end());
            if (early == first.end()) continue;  // the second word begins with the first
            if (late == second.end()) return "";
            earlier[*late].insert(*early);
        }
        for (const auto& entry : earlier) {
            if (!place(entry.first)) return "";
        }
        return order;
    }

private:
    unordered_map<char, unordered_set<char>> earlier;
    unordered_map<char, bool> isPlaced;  // false while the letter is on the path
    string order;

    bool place(char letter) {
        if (isPlaced.count(letter)) return isPlaced[letter];
        isPlaced[letter] = false;
        for (char early : earlier.at(letter)) {
            if (!place(early)) return false;
        }
        isPlaced[letter] = true;
        order += letter;
        return true;
    }
};
