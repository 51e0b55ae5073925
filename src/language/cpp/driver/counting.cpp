// Counts the heap and the stack that a call uses. Only a build for `compare` is linked with it.
#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <new>

#include "driver.hpp"

namespace {

// So much untouched stack in a row is taken for its end.
constexpr std::size_t GAP = 128 * 1024;
constexpr std::size_t OWN_FRAME = 256;

// Stands before each block. What was made before the call counts as 0, so freeing it earns nothing.
struct alignas(std::max_align_t) Header {
    std::size_t counted;
};

bool is_on;
std::size_t live, peak, at_return, with_answer, without_answer, stack, newest[4], made;
std::uintptr_t top;

__attribute__((noinline)) void wipe() {
    top = reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0)) - OWN_FRAME;
    for (std::uintptr_t at = top - 8; top - at < 2 * GAP; at -= 8) {
        *reinterpret_cast<volatile std::uint64_t*>(at) = 0;
    }
}

std::size_t deepest_mark() {
    std::uintptr_t deepest = top;
    for (std::uintptr_t at = top - 8; deepest - at < GAP; at -= 8) {
        if (*reinterpret_cast<volatile std::uint64_t*>(at)) deepest = at;
    }
    return top - deepest;
}

// The first call is for the heap, and the second for the stack.
void note(kata_driver::Moment moment, long call) {
    using kata_driver::Moment;
    if (moment == Moment::returning) {
        if (is_on) at_return = live;
    } else if (call == 0) {
        is_on = moment == Moment::before;
        peak = std::max(peak, with_answer = live);
    } else if (moment == Moment::before) {
        without_answer = live;
        wipe();
    } else {
        stack = deepest_mark();
    }
}

kata_driver::Space space(bool answer_has_nodes) {
    std::size_t answer = with_answer - (answer_has_nodes ? 0 : without_answer);
    // An answer that is gathered in a member is copied by `return`, and nobody counts that.
    std::size_t held = at_return > answer ? at_return - answer : 0;
    if (!answer_has_nodes && held <= 2 * answer) answer += held;
    return {peak - std::min(peak, answer), stack};
}

const bool is_linked = (kata_driver::note = note, kata_driver::space = space, true);

}  // namespace

void* operator new(std::size_t size) {
    auto* header = static_cast<Header*>(std::malloc(sizeof(Header) + size));
    if (!header) throw std::bad_alloc();
    live += header->counted = is_on ? size : 0;
    newest[made++ % 4] = size;
    return header + 1;
}

void operator delete(void* block) noexcept {
    if (!block) return;
    auto* header = static_cast<Header*>(block) - 1;
    // A vector or a string that has just moved to a block of twice the size holds both only in passing.
    auto is_double = [&](std::size_t size) { return size / 2 == header->counted - size % 2; };
    bool has_grown = std::any_of(newest, newest + 4, is_double);
    if (is_on) peak = std::max(peak, live - (has_grown ? header->counted : 0));
    live -= header->counted;
    std::free(header);
}

void operator delete(void* block, std::size_t) noexcept { operator delete(block); }
