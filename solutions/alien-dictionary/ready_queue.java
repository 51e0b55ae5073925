// Neighbouring words give one rule, at their first difference. Then write the
// letters that no rule holds back. Those on a cycle are never written.
class Solution {
    public String alienOrder(String[] words) {
        Map<Character, Set<Character>> later = new HashMap<>();
        for (String word : words) {
            for (char letter : word.toCharArray()) {
                later.computeIfAbsent(letter, key -> new HashSet<>());
            }
        }
        int[] waitsFor = new int[26];
        for (int at = 1; at < words.length; at++) {
            String first = words[at - 1], second = words[at];
            if (second.startsWith(first)) continue;
            if (first.startsWith(second)) return "";
            int place = 0;
            while (first.charAt(place) == second.charAt(place)) place++;
            char early = first.charAt(place), late = second.charAt(place);
            if (later.get(early).add(late)) waitsFor[late - 'a']++;
        }

        // The order serves as the queue: those from `next` onwards are ready.
        StringBuilder order = new StringBuilder();
        for (char letter : later.keySet()) {
            if (waitsFor[letter - 'a'] == 0) order.append(letter);
        }
        for (int next = 0; next < order.length(); next++) {
            for (char letter : later.get(order.charAt(next))) {
                if (--waitsFor[letter - 'a'] == 0) order.append(letter);
            }
        }
        return order.length() == later.size() ? order.toString() : "";
    }
}
