// Each string follows its length and a #. The reader passes over the text by
// counting, so nothing in it can be taken for a mark.
class Codec {
public:
    string encode(vector<string>& strs) {
        string encoded;
        for (const string& text : strs) {
            encoded += to_string(text.size()) + '#' + text;
        }
        return encoded;
    }

    vector<string> decode(string s) {
        vector<string> strs;
        size_t at = 0;
        while (at < s.size()) {
            size_t mark = s.find('#', at);
            size_t length = stoul(s.substr(at, mark - at));
            strs.push_back(s.substr(mark + 1, length));
            at = mark + 1 + length;
        }
        return strs;
    }
};
