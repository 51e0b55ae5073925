// `+=` on a String copies all of the text so far.
class Codec {
    public String encode(List<String> strs) {
        String encoded = "";
        for (String text : strs) {
            encoded += text.length() + "#" + text;
        }
        return encoded;
    }

    public List<String> decode(String s) {
        List<String> strs = new ArrayList<>();
        int at = 0;
        while (at < s.length()) {
            int mark = s.indexOf('#', at);
            at = mark + 1 + Integer.parseInt(s.substring(at, mark));
            strs.add(s.substring(mark + 1, at));
        }
        return strs;
    }
}
