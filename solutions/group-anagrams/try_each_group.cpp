// The words of a group are all anagrams of each other, so a new word need be
// compared only with the first of each.
class Solution {
public:
    vector<vector<string>> groupAnagrams(vector<string>& strs) {
        vector<vector<string>> groups;
        for (const string& word : strs) {
            size_t at = 0;
            while (at < groups.size() && !areAnagrams(word, groups[at][0])) ++at;
            if (at == groups.size()) groups.emplace_back();
            groups[at].push_back(word);
        }
        return groups;
    }

private:
    static bool areAnagrams(string one, string other) {
        sort(one.begin(), one.end());
        sort(other.begin(), other.end());
        return one == other;
    }
};
