// The unread cells always form a rectangle. Read one of its sides, and move
// that bound in.
function spiralOrder(matrix: number[][]): number[] {
  let [top, bottom] = [0, matrix.length - 1];
  let [left, right] = [0, matrix[0].length - 1];
  const order: number[] = [];
  while (top <= bottom && left <= right) {
    for (let column = left; column <= right; column++) {
      order.push(matrix[top][column]);
    }
    top++;
    for (let row = top; row <= bottom; row++) order.push(matrix[row][right]);
    right--;
    if (top > bottom || left > right) break;
    for (let column = right; column >= left; column--) {
      order.push(matrix[bottom][column]);
    }
    bottom--;
    for (let row = bottom; row >= top; row--) order.push(matrix[row][left]);
    left++;
  }
  return order;
}
