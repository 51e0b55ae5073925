// Each string follows its length and a #. The reader passes over the text by
// counting, so nothing in it can be taken for a mark.
class Codec {
    public String encode(List<String> strs) {
        StringBuilder encoded = new StringBuilder();
        for (String text : strs) {
            encoded.append(text.length()).append('#').append(text);
        }
        return encoded.toString();
    }

    public List<String> decode(String s) {
        List<String> strs = new ArrayList<>();
        int at = 0;
        while (at < s.length()) {
            int mark = s.indexOf('#', at);
            int end = mark + 1 + Integer.parseInt(s.substring(at, mark));
            strs.add(s.substring(mark + 1, end));
            at = end;
        }
        return strs;
    }
}
