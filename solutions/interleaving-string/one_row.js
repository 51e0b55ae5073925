// fits[used2] says whether used1 letters of s1 and used2 letters of s2 can
// spell the start of s3. The latest letter came from one string or the other.

/**
 * @param {string} s1
 * @param {string} s2
 * @param {string} s3
 * @return {boolean}
 */
var isInterleave = function (s1, s2, s3) {
  if (s1.length + s2.length !== s3.length) return false;
  const fits = new Array(s2.length + 1).fill(false);
  fits[0] = true;
  for (let used1 = 0; used1 <= s1.length; used1++) {
    for (let used2 = 0; used2 <= s2.length; used2++) {
      const last = used1 + used2 - 1;
      if (used1 > 0 && s1[used1 - 1] !== s3[last]) {
        fits[used2] = false; // the way from above is closed
      }
      if (used2 > 0 && s2[used2 - 1] === s3[last] && fits[used2 - 1]) {
        fits[used2] = true; // the way from the left is open
      }
    }
  }
  return fits[s2.length];
};
