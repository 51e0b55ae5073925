// For each digit of num2, the total so far is multiplied by ten, and num1 times
// that digit is added. The total holds the least significant digit first.
class Solution {
    public String multiply(String num1, String num2) {
        int[] total = new int[num1.length() + num2.length()];
        for (char symbol : num2.toCharArray()) {
            int factor = symbol - '0', carry = 0;
            int[] shifted = new int[total.length];
            System.arraycopy(total, 0, shifted, 1, total.length - 1);
            for (int place = 0; place < total.length; place++) {
                int at = num1.length() - 1 - place;
                int digit = at >= 0 ? num1.charAt(at) - '0' : 0;
                int sum = shifted[place] + digit * factor + carry;
                total[place] = sum % 10;
                carry = sum / 10;
            }
        }
        int top = total.length - 1;
        while (top > 0 && total[top] == 0) top--;
        StringBuilder product = new StringBuilder();
        for (int place = top; place >= 0; place--) product.append(total[place]);
        return product.toString();
    }
}
