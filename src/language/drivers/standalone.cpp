#include <bits/stdc++.h>
using namespace std;

namespace kata {
template <class T>
void print(const T& value) {
    cout << boolalpha << value;
}

template <class T>
void print(const vector<T>& items) {
    cout << '[';
    for (size_t i = 0; i < items.size(); ++i) {
        cout << (i ? ", " : "");
        print(static_cast<const T&>(items[i]));
    }
    cout << ']';
}
}  // namespace kata

#define main unused_main
#include "solution.cpp"
#undef main
// UNDEFINE

int main() {
    // CALL
    cout << endl;
}
