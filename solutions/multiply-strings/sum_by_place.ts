// The digits at i and j add their product to place i + j + 1. One pass of
// carries then leaves a single digit in each place.
function multiply(num1: string, num2: string): string {
  if (num1 === "0" || num2 === "0") return "0";
  const places = new Array<number>(num1.length + num2.length).fill(0);
  for (let i = 0; i < num1.length; i++) {
    for (let j = 0; j < num2.length; j++) {
      places[i + j + 1] += Number(num1[i]) * Number(num2[j]);
    }
  }

  for (let at = places.length - 1; at > 0; at--) {
    places[at - 1] += Math.floor(places[at] / 10);
    places[at] %= 10;
  }
  return places.slice(places[0] === 0 ? 1 : 0).join("");
}
