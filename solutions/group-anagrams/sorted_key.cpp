// Anagrams spell the same thing once their letters are sorted.
class Solution {
public:
    vector<vector<string>> groupAnagrams(vector<string>& strs) {
        unordered_map<string, vector<string>> groups;
        for (const string& word : strs) {
            string letters = word;
            sort(letters.begin(), letters.end());
            groups[letters].push_back(word);
        }

        vector<vector<string>> answer;
        for (auto& [letters, group] : groups) answer.push_back(std::move(group));
        return answer;
    }
};
