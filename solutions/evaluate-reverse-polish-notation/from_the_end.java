// Read backwards, an expression is a number, or else an operator followed by
// its right operand and then its left.
class Solution {
    private int unread;

    public int evalRPN(String[] tokens) {
        unread = tokens.length;
        return evaluate(tokens);
    }

    private int evaluate(String[] tokens) {
        String token = tokens[--unread];
        // A number may begin with a minus sign, but it ends with a digit.
        if (Character.isDigit(token.charAt(token.length() - 1))) return Integer.parseInt(token);
        int right = evaluate(tokens);
        int left = evaluate(tokens);
        if (token.equals("+")) return left + right;
        if (token.equals("-")) return left - right;
        if (token.equals("*")) return left * right;
        return left / right;
    }
}
