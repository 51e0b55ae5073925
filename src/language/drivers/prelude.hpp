// What a C++ solution finds ready. Precompiled once.
#include <vector>

// Before version 15, libstdc++ checks the index of every vector except vector<bool>.
#if defined(_GLIBCXX_RELEASE) && _GLIBCXX_RELEASE < 15
template <>
_GLIBCXX20_CONSTEXPR inline std::vector<bool>::reference
std::vector<bool>::operator[](size_type __n) {
    __glibcxx_assert(__n < this->size());
    return begin()[__n];
}
template <>
_GLIBCXX20_CONSTEXPR inline bool std::vector<bool>::operator[](size_type __n) const {
    __glibcxx_assert(__n < this->size());
    return begin()[__n];
}
#endif

#include <bits/stdc++.h>

#include "driver.hpp"

using namespace std;

// The learner's own main is compiled, and never called.
#define main kata_unused_main
