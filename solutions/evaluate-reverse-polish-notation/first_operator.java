// Only numbers come before the first operator, so the two just before it are
// its operands. Replace those three tokens with the result, and start again.
class Solution {
    public int evalRPN(String[] tokens) {
        List<String> rest = new ArrayList<>(Arrays.asList(tokens));
        while (rest.size() > 1) {
            int at = 0;
            while (isNumber(rest.get(at))) at++;
            int left = Integer.parseInt(rest.get(at - 2));
            int right = Integer.parseInt(rest.get(at - 1));
            rest.set(at, String.valueOf(apply(rest.get(at), left, right)));
            rest.subList(at - 2, at).clear();
        }
        return Integer.parseInt(rest.get(0));
    }

    // A number may begin with a minus sign, but it ends with a digit.
    private static boolean isNumber(String token) {
        return Character.isDigit(token.charAt(token.length() - 1));
    }

    private static int apply(String token, int left, int right) {
        if (token.equals("+")) return left + right;
        if (token.equals("-")) return left - right;
        if (token.equals("*")) return left * right;
        return left / right;
    }
}
