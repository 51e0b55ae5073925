// Try each letter of one key, and spell the remaining keys after it. One
// buffer serves the whole search, and is copied only when it is full.
class Solution {
    private static final String[] KEYS = {
        "abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"
    };

    private final List<String> words = new ArrayList<>();

    public List<String> letterCombinations(String digits) {
        if (!digits.isEmpty()) spell(digits, 0, new char[digits.length()]);
        return words;
    }

    private void spell(String digits, int at, char[] word) {
        if (at == word.length) {
            words.add(new String(word));
            return;
        }
        for (char letter : KEYS[digits.charAt(at) - '2'].toCharArray()) {
            word[at] = letter;
            spell(digits, at + 1, word);
        }
    }
}
