// Anagrams spell the same thing once their letters are sorted.
class Solution {
    public List<List<String>> groupAnagrams(String[] strs) {
        Map<String, List<String>> groups = new HashMap<>();
        for (String word : strs) {
            char[] letters = word.toCharArray();
            Arrays.sort(letters);
            groups.computeIfAbsent(new String(letters), unused -> new ArrayList<>()).add(word);
        }
        return new ArrayList<>(groups.values());
    }
}
