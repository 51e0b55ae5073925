// Anagrams have the same count of each letter, so the counts name the group.
class Solution {
    public List<List<String>> groupAnagrams(String[] strs) {
        Map<String, List<String>> groups = new HashMap<>();
        for (String word : strs) {
            int[] counts = new int[26];
            for (char letter : word.toCharArray()) counts[letter - 'a']++;
            // Arrays are compared by identity, so the key is a string.
            String key = Arrays.toString(counts);
            groups.computeIfAbsent(key, unused -> new ArrayList<>()).add(word);
        }
        return new ArrayList<>(groups.values());
    }
}
