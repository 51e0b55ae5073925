// Each house looks back at all the houses before its neighbour.
var rob = function (nums) {
  const robRow = (row) => {
    const endingAt = [...row];
    for (let house = 2; house < row.length; house++) {
      for (let before = 0; before < house - 1; before++) {
        endingAt[house] = Math.max(endingAt[house], endingAt[before] + row[house]);
      }
    }
    return Math.max(0, ...endingAt);
  };
  return Math.max(nums[0], robRow(nums.slice(1)), robRow(nums.slice(0, -1)));
};
