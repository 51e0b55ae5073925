// A merge never lowers a number, so a triplet that is above the target
// anywhere is useless. Any other can do no harm, so merge them all.
function mergeTriplets(triplets: number[][], target: number[]): boolean {
  const merged = [0, 0, 0];
  for (const triplet of triplets) {
    if (triplet.some((value, place) => value > target[place])) continue;
    for (let place = 0; place < 3; place++) {
      merged[place] = Math.max(merged[place], triplet[place]);
    }
  }
  return merged.every((value, place) => value === target[place]);
}
