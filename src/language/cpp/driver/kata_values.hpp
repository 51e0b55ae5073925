// Writes a value of any type for a trace. What has no notation is the name of its type.

#include <cxxabi.h>
#include <unistd.h>

// The build is most of the wait for a trace, so none of it is spent on optimising this.
#ifdef __clang__
#define KATA_PLAIN __attribute__((noinline, optnone))
#else
#define KATA_PLAIN __attribute__((noinline, optimize("O0")))
#endif

namespace kata_trace {

inline long max_values;

#define KATA_TRAIT(name, expression)     \
    template <class T, class = void>     \
    constexpr bool name = false;         \
    template <class T>                   \
    constexpr bool name<T, std::void_t<decltype(expression)>> = true
#define KATA_IT std::declval<T&>()
#define KATA_LINK(field) static_cast<const T*>(KATA_IT.field)
KATA_TRAIT(is_range, *std::begin(std::declval<const T&>()));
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

struct Writer {
    std::string out;
    long room = max_values;
    std::uintptr_t readable_page = -1;

    KATA_PLAIN void quoted(const char* tag, std::string_view text) {
        if (tag) out.append("{\"").append(tag).append("\":");
        out += '"';
        for (unsigned char letter : text) {
            if (letter < ' ' || letter == '"' || letter == '\\') print("\\u%04x", int(letter));
            else out += char(letter);
        }
        out += tag ? "\"}" : "\"";
    }

    template <class Number>
    KATA_PLAIN void print(const char* format, Number number) {
        char digits[40];
        out.append(digits, std::snprintf(digits, sizeof digits, format, number));
    }

    KATA_PLAIN void text(std::string_view text) {
        room -= text.size() / 8;
        quoted(long(text.size()) > max_values ? "start" : nullptr, text.substr(0, max_values));
    }

    KATA_PLAIN void placeholder(const std::type_info& type) {
        char* full = abi::__cxa_demangle(type.name(), nullptr, nullptr, nullptr);
        std::string name = full ? full : "object";
        std::free(full);
        // As g++ and clang name a lambda. A generic one has no other mark.
        if (name.find("{lambda") != name.npos || name.find("$_") != name.npos) name = "function";
        name = name.substr(0, name.find('<'));
        quoted("other", "<" + name.substr(name.rfind(':') + 1) + ">");
    }

    // Starts an item of a list, unless there is no room for it.
    KATA_PLAIN bool fits() {
        if (out.back() != '[') out += ',';
        if (room <= 0) out += "{\"more\":true}";
        return room > 0;
    }

    // A link may dangle, or never have been set. The system says so where reading would crash.
    KATA_PLAIN bool is_readable(const void* address) {
        auto number = reinterpret_cast<std::uintptr_t>(address);
        if (number % alignof(void*)) return false;
        if (number >> 12 == readable_page) return true;
        if (::access(static_cast<const char*>(address), F_OK) < 0 && errno == EFAULT) return false;
        readable_page = number >> 12;
        return true;
    }

    template <class T>
    KATA_PLAIN void value(const T& held) {
        --room;
        if constexpr (std::is_same_v<T, bool> || std::is_same_v<T, std::vector<bool>::reference>) {
            out += held ? "true" : "false";
        } else if constexpr (std::is_same_v<T, char>) {
            text({&held, 1});
        } else if constexpr (std::is_integral_v<T> && std::is_unsigned_v<T>) {
            print("%llu", static_cast<unsigned long long>(held));
        } else if constexpr (std::is_integral_v<T> && sizeof(T) <= 8 || std::is_enum_v<T>) {
            print("%lld", static_cast<long long>(held));
        } else if constexpr (std::is_floating_point_v<T>) {
            if (std::isfinite(held)) print("%.17g", double(held));
            else quoted("other", std::isnan(held) ? "NaN" : held > 0 ? "inf" : "-inf");
        } else if constexpr (std::is_null_pointer_v<T>) {
            out += "null";
        } else if constexpr (std::is_pointer_v<T>) {
            pointer(held);
        } else if constexpr (std::is_same_v<T, std::string> || std::is_same_v<T, std::string_view>) {
            text(held);
        } else if constexpr (is_bitset<T>) {
            text(held.to_string());
        } else if constexpr (is_smart_pointer<T>) {
            pointer(held.get());
        } else if constexpr (is_adaptor<T> && !is_range<T>) {
            range(Opened<T>::of(held));
        } else if constexpr (is_range<T>) {
            range(held);
        } else if constexpr (is_tuple<T>) {
            tuple(held, std::make_index_sequence<std::tuple_size<T>::value>());
        } else if constexpr (is_optional<T>) {
            held.has_value() ? value(*held) : value(nullptr);
        } else if constexpr (is_node<T>) {
            nodes(&held);
        } else if constexpr (is_callable<T>) {
            quoted("other", "<function>");
        } else {
            placeholder(typeid(T));
        }
    }

    // Nothing says how many values another pointer leads to, or whether it leads to any.
    template <class T>
    KATA_PLAIN void pointer(T* address) {
        if (!address) out += "null";
        else if constexpr (std::is_function_v<T>) quoted("other", "<function>");
        else if constexpr (std::is_same_v<T, const char>) text({address, ::strnlen(address, max_values + 1)});
        else if constexpr (is_node<std::remove_cv_t<T>>) nodes(address);
        else placeholder(typeid(T*));
    }

    template <class T>
    KATA_PLAIN void range(const T& items) {
        out += is_map<T> ? is_hashed<T> ? "{\"hashed\":[" : "{\"map\":[" : is_keyed<T> ? "{\"set\":[" : "[";
        for (const auto& item : items) {
            if (!fits()) break;
            if constexpr (is_map<T>) value(item.first), out += ',', value(item.second);
            else value(item);
        }
        out += is_keyed<T> ? "]}" : "]";
    }

    template <class T, std::size_t... at>
    KATA_PLAIN void tuple(const T& parts, std::index_sequence<at...>) {
        using std::get;
        out += '[';
        ((out += at ? "," : "", value(get<at>(parts))), ...);
        out += ']';
    }

    KATA_PLAIN void link(std::vector<const void*>& met, const void* target) {
        long place = std::find(met.begin(), met.end(), target) - met.begin();
        if (target && place == long(met.size())) met.push_back(target);
        print(",%ld", target ? place : -1);
    }

    template <class T>
    KATA_PLAIN void nodes(const T* first) {
        if (!is_readable(first)) return quoted("other", "<a broken pointer>");
        out += has_children<T> ? "{\"tree\":[" : has_random<T> ? "{\"random\":[" : has_next<T> ? "{\"list\":[" : "{\"graph\":[";
        std::vector<const void*> met{first};
        for (std::size_t at = 0; at < met.size() && room >= 0 && is_readable(met[at]); ++at) {
            auto node = static_cast<const T*>(met[at]);
            out += at ? ",[" : "[";
            value(+node->val);
            if constexpr (has_children<T>) link(met, node->left), link(met, node->right);
            else if constexpr (has_random<T>) link(met, node->next), link(met, node->random);
            else if constexpr (has_next<T>) link(met, node->next);
            else for (const T* neighbor : node->neighbors) link(met, neighbor);
            out += ']';
        }
        out += "]}";
    }
};

template <class T>
KATA_PLAIN std::string written(const T& value) {
    Writer writer;
    writer.value(value);
    return std::move(writer.out);
}

}  // namespace kata_trace
