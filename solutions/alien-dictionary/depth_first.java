// Neighbouring words give one rule, at their first difference. A letter is
// written once all those that must precede it have been.
class Solution {
    private final Map<Character, Set<Character>> earlier = new HashMap<>();
    // False while the letter is on the path.
    private final Map<Character, Boolean> isPlaced = new HashMap<>();
    private final StringBuilder order = new StringBuilder();

    public String alienOrder(String[] words) {
        for (String word : words) {
            for (int i = 0; i < word.length(); i++) {
                earlier.computeIfAbsent(word.charAt(i), letter -> new HashSet<>());
            }
        }
        for (int at = 1; at < words.length; at++) {
            String first = words[at - 1], second = words[at];
            int shorter = Math.min(first.length(), second.length()), i = 0;
            while (i < shorter && first.charAt(i) == second.charAt(i)) i++;
            if (i < shorter) {
                earlier.get(second.charAt(i)).add(first.charAt(i));
            } else if (first.length() > second.length()) {  // one word begins with the other
                return "";
            }
        }
        for (char letter : earlier.keySet()) {
            if (!place(letter)) return "";
        }
        return order.toString();
    }

    private boolean place(char letter) {
        if (isPlaced.containsKey(letter)) return isPlaced.get(letter);
        isPlaced.put(letter, false);
        for (char early : earlier.get(letter)) {
            if (!place(early)) return false;
        }
        isPlaced.put(letter, true);
        order.append(letter);
        return true;
    }
}
