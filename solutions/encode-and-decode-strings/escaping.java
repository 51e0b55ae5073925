// A plain comma ends a string. A backslash says that the next character is only
// text, be it a comma or another backslash.
class Codec {
    public String encode(List<String> strs) {
        StringBuilder encoded = new StringBuilder();
        for (String text : strs) encoded.append(escape(text)).append(',');
        return encoded.toString();
    }

    private static String escape(String text) {
        // Backslashes go first, or those added for commas would be doubled.
        return text.replace("\\", "\\\\").replace(",", "\\,");
    }

    public List<String> decode(String s) {
        List<String> strs = new ArrayList<>();
        StringBuilder text = new StringBuilder();
        for (int at = 0; at < s.length(); at++) {
            char character = s.charAt(at);
            if (character == '\\') {
                text.append(s.charAt(++at));
            } else if (character == ',') {
                strs.add(text.toString());
                text.setLength(0);
            } else {
                text.append(character);
            }
        }
        return strs;
    }
}
