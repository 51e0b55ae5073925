// The digits at i and j add their product to place i + j + 1. One pass of
// carries then leaves a single digit in each place.
class Solution {
public:
    string multiply(string num1, string num2) {
        if (num1 == "0" || num2 == "0") return "0";
        vector<int> places(num1.size() + num2.size());
        for (size_t i = 0; i < num1.size(); ++i) {
            for (size_t j = 0; j < num2.size(); ++j) {
                places[i + j + 1] += (num1[i] - '0') * (num2[j] - '0');
            }
        }

        for (size_t at = places.size() - 1; at > 0; --at) {
            places[at - 1] += places[at] / 10;
            places[at] %= 10;
        }
        string product;
        for (size_t at = places[0] == 0 ? 1 : 0; at < places.size(); ++at) {
            product += char('0' + places[at]);
        }
        return product;
    }
};
