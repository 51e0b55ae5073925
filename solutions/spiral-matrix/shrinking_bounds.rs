// The unread cells always form a rectangle. Read one of its sides, and move
// that bound in.
impl Solution {
    pub fn spiral_order(matrix: Vec<Vec<i32>>) -> Vec<i32> {
        // `bottom` and `right` are one past the end, so they never go below 0.
        let (mut top, mut bottom) = (0, matrix.len());
        let (mut left, mut right) = (0, matrix[0].len());
        let mut order = Vec::with_capacity(bottom * right);
        while top < bottom && left < right {
            order.extend(&matrix[top][left..right]);
            top += 1;
            right -= 1;
            order.extend((top..bottom).map(|row| matrix[row][right]));
            if top == bottom || left == right {
                break;
            }
            bottom -= 1;
            order.extend(matrix[bottom][left..right].iter().rev());
            order.extend((top..bottom).rev().map(|row| matrix[row][left]));
            left += 1;
        }
        order
    }
}
