// The words of a group are all anagrams of each other, so a new word need be
// compared only with the first of each.
class Solution {
    public List<List<String>> groupAnagrams(String[] strs) {
        List<List<String>> groups = new ArrayList<>();
        for (String word : strs) {
            int at = 0;
            while (at < groups.size() && !areAnagrams(word, groups.get(at).get(0))) at++;
            if (at == groups.size()) groups.add(new ArrayList<>());
            groups.get(at).add(word);
        }
        return groups;
    }

    private static boolean areAnagrams(String one, String other) {
        return Arrays.equals(sorted(one), sorted(other));
    }

    private static char[] sorted(String word) {
        char[] letters = word.toCharArray();
        Arrays.sort(letters);
        return letters;
    }
}
