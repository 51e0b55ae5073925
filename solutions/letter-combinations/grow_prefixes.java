// `words` holds all that the digits so far can spell. Following each of them
// with each letter of the next key keeps that true.
class Solution {
    private static final String[] KEYS = {
        "", "", "abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"
    };

    public List<String> letterCombinations(String digits) {
        if (digits.isEmpty()) return List.of();
        List<String> words = List.of("");
        for (char digit : digits.toCharArray()) {
            char[] key = KEYS[digit - '0'].toCharArray();
            List<String> longer = new ArrayList<>();
            for (String word : words) {
                for (char letter : key) longer.add(word + letter);
            }
            words = longer;
        }
        return words;
    }
}
