// Values wait on a stack. An operator replaces the top two with its result.
class Solution {
    public int evalRPN(String[] tokens) {
        Deque<Integer> values = new ArrayDeque<>();
        for (String token : tokens) {
            // A number may begin with a minus sign, but it ends with a digit.
            if (Character.isDigit(token.charAt(token.length() - 1))) {
                values.push(Integer.parseInt(token));
                continue;
            }
            int right = values.pop();
            int left = values.pop();
            if (token.equals("+")) values.push(left + right);
            else if (token.equals("-")) values.push(left - right);
            else if (token.equals("*")) values.push(left * right);
            else values.push(left / right);
        }
        return values.pop();
    }
}
