// Each palindrome has one centre: a letter, or the gap after one. Moving out
// from a centre, every matching pair is one more palindrome.
class Solution {
public:
    int countSubstrings(string s) {
        int size = s.size(), count = 0;
        for (int centre = 0; centre < size; ++centre) {
            for (int right : {centre, centre + 1}) {
                int left = centre;
                while (left >= 0 && right < size && s[left] == s[right]) {
                    ++count;
                    --left;
                    ++right;
                }
            }
        }
        return count;
    }
};
