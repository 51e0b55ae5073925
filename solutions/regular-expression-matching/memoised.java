// Does the rest of the pattern match the rest of the string? A starred symbol
// is skipped, or takes one letter and stays. Each pair of positions is decided
// only once.
class Solution {
    private String text;
    private String pattern;
    private Boolean[][] memo;

    public boolean isMatch(String s, String p) {
        text = s;
        pattern = p;
        memo = new Boolean[s.length() + 1][p.length()];
        return matches(0, 0);
    }

    private boolean matches(int at, int place) {
        if (place == pattern.length()) return at == text.length();
        if (memo[at][place] != null) return memo[at][place];
        char symbol = pattern.charAt(place);
        boolean fits = at < text.length()
                && (symbol == text.charAt(at) || symbol == '.');
        if (pattern.startsWith("*", place + 1)) {
            memo[at][place] = matches(at, place + 2)
                    || (fits && matches(at + 1, place));
        } else {
            memo[at][place] = fits && matches(at + 1, place + 1);
        }
        return memo[at][place];
    }
}
