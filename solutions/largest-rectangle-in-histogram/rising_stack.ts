// The heights on the stack rise. A popped bar's rectangle lies between the bar
// below it on the stack and the bar that pops it.
function largestRectangleArea(heights: number[]): number {
  const rising: number[] = []; // indices
  let largest = 0;
  for (let right = 0; right <= heights.length; right++) {
    // A bar of height 0 after the last pops all that are left.
    const height = right < heights.length ? heights[right] : 0;
    while (rising.length > 0 && heights[rising[rising.length - 1]] >= height) {
      const popped = heights[rising.pop()!];
      const left = rising.length > 0 ? rising[rising.length - 1] + 1 : 0;
      largest = Math.max(largest, popped * (right - left));
    }
    rising.push(right);
  }
  return largest;
}
