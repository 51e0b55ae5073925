// A plain comma ends a string. A backslash says that the next character is only
// text, be it a comma or another backslash.
class Codec {
public:
    string encode(vector<string>& strs) {
        string encoded;
        for (const string& text : strs) encoded += escape(text) + ',';
        return encoded;
    }

    vector<string> decode(string s) {
        vector<string> strs;
        string text;
        for (size_t at = 0; at < s.size(); ++at) {
            if (s[at] == '\\') {
                text += s[++at];
            } else if (s[at] == ',') {
                strs.push_back(text);
                text.clear();
            } else {
                text += s[at];
            }
        }
        return strs;
    }

private:
    static string escape(const string& text) {
        string escaped;
        for (char character : text) {
            if (character == '\\' || character == ',') escaped += '\\';
            escaped += character;
        }
        return escaped;
    }
};
