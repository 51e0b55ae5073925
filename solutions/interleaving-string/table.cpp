// fits[used1][used2] says whether that many letters of s1 and of s2 can spell
// the start of s3. The latest letter came from one string or the other.
class Solution {
public:
    bool isInterleave(string s1, string s2, string s3) {
        if (s1.size() + s2.size() != s3.size()) return false;
        int length1 = s1.size(), length2 = s2.size();
        vector<vector<bool>> fits(length1 + 1, vector<bool>(length2 + 1));
        fits[0][0] = true;
        for (int used1 = 0; used1 <= length1; ++used1) {
            for (int used2 = 0; used2 <= length2; ++used2) {
                int last = used1 + used2 - 1;
                if (used1 > 0 && s1[used1 - 1] == s3[last] && fits[used1 - 1][used2]) {
                    fits[used1][used2] = true;
                }
                if (used2 > 0 && s2[used2 - 1] == s3[last] && fits[used1][used2 - 1]) {
                    fits[used1][used2] = true;
                }
            }
        }
        return fits[length1][length2];
    }
};
