// The digits at i and j add their product to place i + j + 1. One pass of
// carries then leaves a single digit in each place.
class Solution {
    public String multiply(String num1, String num2) {
        if (num1.equals("0") || num2.equals("0")) return "0";
        int[] places = new int[num1.length() + num2.length()];
        for (int i = 0; i < num1.length(); i++) {
            int digit = num1.charAt(i) - '0';
            for (int j = 0; j < num2.length(); j++) {
                places[i + j + 1] += digit * (num2.charAt(j) - '0');
            }
        }

        for (int at = places.length - 1; at > 0; at--) {
            places[at - 1] += places[at] / 10;
            places[at] %= 10;
        }
        StringBuilder product = new StringBuilder();
        for (int at = places[0] == 0 ? 1 : 0; at < places.length; at++) {
            product.append(places[at]);
        }
        return product.toString();
    }
}
