// A BigInteger has any size, so the digits can be made into one.
class Solution {
    public int[] plusOne(int[] digits) {
        BigInteger number = BigInteger.ZERO;
        for (int digit : digits) {
            number = number.multiply(BigInteger.TEN).add(BigInteger.valueOf(digit));
        }
        number = number.add(BigInteger.ONE);
        List<Integer> backwards = new ArrayList<>();
        while (number.signum() > 0) {
            BigInteger[] parts = number.divideAndRemainder(BigInteger.TEN);
            number = parts[0];
            backwards.add(parts[1].intValue());
        }
        Collections.reverse(backwards);
        return backwards.stream().mapToInt(Integer::intValue).toArray();
    }
}
