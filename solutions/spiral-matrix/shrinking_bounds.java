// The unread cells always form a rectangle. Read one of its sides, and move
// that bound in.
class Solution {
    public List<Integer> spiralOrder(int[][] matrix) {
        int top = 0, bottom = matrix.length - 1;
        int left = 0, right = matrix[0].length - 1;
        List<Integer> order = new ArrayList<>();
        while (top <= bottom && left <= right) {
            for (int column = left; column <= right; column++) {
                order.add(matrix[top][column]);
            }
            top++;
            for (int row = top; row <= bottom; row++) {
                order.add(matrix[row][right]);
            }
            right--;
            if (top > bottom || left > right) break;
            for (int column = right; column >= left; column--) {
                order.add(matrix[bottom][column]);
            }
            bottom--;
            for (int row = bottom; row >= top; row--) {
                order.add(matrix[row][left]);
            }
            left++;
        }
        return order;
    }
}
