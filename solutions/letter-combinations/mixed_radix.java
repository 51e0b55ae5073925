// A string is a number with one place for each key, in base 3 or 4 as the key
// has letters. So counting up, and spelling each number, gives them all.
class Solution {
    private static final String[] KEYS = {
        "", "", "abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"
    };

    public List<String> letterCombinations(String digits) {
        if (digits.isEmpty()) return List.of();
        List<String> keys = new ArrayList<>();
        for (char digit : digits.toCharArray()) keys.add(KEYS[digit - '0']);
        int total = 1;
        for (String key : keys) total *= key.length();
        List<String> words = new ArrayList<>();
        for (int number = 0; number < total; number++) words.add(spell(number, keys, total));
        return words;
    }

    private String spell(int number, List<String> keys, int total) {
        StringBuilder word = new StringBuilder();
        int share = total;  // how many numbers in a row have the same letter here
        for (String key : keys) {
            share /= key.length();
            word.append(key.charAt(number / share % key.length()));
        }
        return word.toString();
    }
}
