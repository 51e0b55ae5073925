// verdict: wrong-answer
// Converts the digits to a number, which is exact only up to 2^53.
var plusOne = function (digits) {
  const sum = Number(digits.join("")) + 1;
  return [...String(sum)].map(Number);
};
