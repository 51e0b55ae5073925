// Tells what kind of value a type is, for a trace.

namespace kata_trace {

#define KATA_TRAIT(name, expression)     \
    template <class T, class = void>     \
    constexpr bool name = false;         \
    template <class T>                   \
    constexpr bool name<T, std::void_t<decltype(expression)>> = true
#define KATA_IT std::declval<T&>()
#define KATA_LINK(field) static_cast<const T*>(KATA_IT.field)
KATA_TRAIT(is_range, *std::begin(std::declval<const T&>()));
KATA_TRAIT(has_items, sizeof(typename T::value_type));
KATA_TRAIT(has_fields, &T::kata_fields);
KATA_TRAIT(has_unset, &T::kata_unset);
KATA_TRAIT(is_iterator, (sizeof(typename T::difference_type), *KATA_IT, ++KATA_IT));
KATA_TRAIT(is_deque, (KATA_IT.pop_front(), KATA_IT[0]));
KATA_TRAIT(is_queue, KATA_IT.front());
KATA_TRAIT(is_heap, sizeof(typename T::value_compare));
KATA_TRAIT(is_keyed, sizeof(typename T::key_type));
KATA_TRAIT(is_map, sizeof(typename T::mapped_type));
KATA_TRAIT(is_hashed, sizeof(typename T::hasher));
KATA_TRAIT(is_adaptor, sizeof(typename T::container_type));
KATA_TRAIT(is_tuple, std::tuple_size<T>::value);
KATA_TRAIT(is_optional, (KATA_IT.has_value(), *KATA_IT));
KATA_TRAIT(is_smart_pointer, static_cast<typename T::element_type*>(KATA_IT.get()));
KATA_TRAIT(is_bitset, KATA_IT.flip().to_string());
KATA_TRAIT(is_callable, &T::operator());
KATA_TRAIT(has_value, +KATA_IT.val);
KATA_TRAIT(has_children, (KATA_LINK(left), KATA_LINK(right)));
KATA_TRAIT(has_next, KATA_LINK(next));
KATA_TRAIT(has_random, (KATA_LINK(next), KATA_LINK(random)));
KATA_TRAIT(has_neighbors, KATA_LINK(neighbors.front()));
KATA_TRAIT(has_previous, KATA_IT.prev);
KATA_TRAIT(has_key, KATA_IT.key);
#undef KATA_LINK
#undef KATA_IT
#undef KATA_TRAIT

template <class T>
constexpr bool is_node = has_value<T> && !has_previous<T> && !has_key<T> &&
                         (has_children<T> || has_next<T> || has_neighbors<T>);

// The container that a stack or a queue keeps to itself.
template <class T>
struct Opened : T {
    static const auto& of(const T& adaptor) { return adaptor.*&Opened::c; }
};

}  // namespace kata_trace
