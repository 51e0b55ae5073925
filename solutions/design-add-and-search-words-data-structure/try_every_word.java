// Only a word of the pattern's length can match. Compare it with each of
// those, letter by letter.
class WordDictionary {
    private final Map<Integer, List<String>> byLength = new HashMap<>();

    public void addWord(String word) {
        byLength.computeIfAbsent(word.length(), length -> new ArrayList<>()).add(word);
    }

    public boolean search(String word) {
        for (String stored : byLength.getOrDefault(word.length(), List.of())) {
            if (matches(word, stored)) return true;
        }
        return false;
    }

    private boolean matches(String pattern, String stored) {
        for (int i = 0; i < pattern.length(); i++) {
            char wanted = pattern.charAt(i);
            if (wanted != '.' && wanted != stored.charAt(i)) return false;
        }
        return true;
    }
}
