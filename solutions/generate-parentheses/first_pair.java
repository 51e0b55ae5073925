// A balanced string is (inside)tail in just one way, and both parts are
// balanced and shorter. table[k] lists the strings of k pairs.
class Solution {
    public List<String> generateParenthesis(int n) {
        List<List<String>> table = new ArrayList<>();
        table.add(List.of(""));
        for (int pairs = 1; pairs <= n; pairs++) {
            List<String> strings = new ArrayList<>();
            for (int enclosed = 0; enclosed < pairs; enclosed++) {
                for (String inside : table.get(enclosed)) {
                    for (String tail : table.get(pairs - 1 - enclosed)) {
                        strings.add("(" + inside + ")" + tail);
                    }
                }
            }
            table.add(strings);
        }
        return table.get(n);
    }
}
