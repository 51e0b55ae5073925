// Sorting takes away the order, which is all that anagrams differ in.
class Solution {
    public boolean isAnagram(String s, String t) {
        return Arrays.equals(sorted(s), sorted(t));
    }

    private static char[] sorted(String word) {
        char[] letters = word.toCharArray();
        Arrays.sort(letters);
        return letters;
    }
}
