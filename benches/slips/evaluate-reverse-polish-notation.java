class Solution {
    public int evalRPN(String[] tokens) {
        Deque<Integer> stack = new ArrayDeque<>();
        for (String tok : tokens) {
            if (Character.isDigit(tok.charAt(0))) {
                stack.push(Integer.parseInt(tok));
                continue;
            }
            int right = stack.pop();
            int left = stack.pop();
            switch (tok) {
                case "+":
                    stack.push(left + right);
                    break;
                case "-":
                    stack.push(left - right);
                    break;
                case "*":
                    stack.push(left * right);
                    break;
                default:
                    stack.push(left / right);
            }
        }
        return stack.pop();
    }
}
