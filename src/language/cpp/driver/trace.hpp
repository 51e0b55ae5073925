// Records the calls of an instrumented solution, for `kata trace`.

#include <fcntl.h>
#include <unistd.h>

#include "kata_values.hpp"

namespace kata_trace {

inline int file = -1;
inline long calls, bytes, max_calls, max_bytes;

inline bool begin_recording() {
    std::sscanf(std::getenv("KATA_TRACE_LIMITS"), "%ld %ld %ld", &max_calls, &max_bytes, &max_values);
    file = ::open(std::getenv("KATA_TRACE"), O_WRONLY | O_APPEND);
    return file >= 0;
}

// At once, so that a crash loses nothing.
KATA_PLAIN inline void send(std::string event) {
    bytes += event.size();
    bool is_full = calls > max_calls || bytes > max_bytes;
    event = is_full ? "cut\n" : event + "\n";
    if (::write(file, event.data(), event.size()) < 0 || is_full) ::_exit(0);
}

class Call {
public:
    template <class... Arguments>
    KATA_PLAIN explicit Call(const char* header, const Arguments&... arguments) {
        if (!is_recorded) return;
        std::string values;
        ((values += written(arguments), values += ','), ...);
        if (!values.empty()) values.pop_back();
        ++calls;
        send(std::string("call ") + header + " [" + values + "]");
    }

    KATA_PLAIN ~Call() {
        if (is_recorded) send(std::uncaught_exceptions() > exceptions ? "unwind" : "return " + result);
    }

    // The parameter converts the value just as `return` would.
    template <class T>
    T returned(std::conditional_t<std::is_copy_constructible_v<T>, T, T&&> value) {
        return (*this, std::forward<T>(value));
    }

    // `return` also moves from a variable that cannot be copied.
    template <class T, std::enable_if_t<!std::is_copy_constructible_v<T>, int> = 0, class Held>
    T returned(Held& value) {
        return (*this, std::move(value));
    }

    // For a function whose type is deduced. With `void` on its right, the usual comma applies.
    template <class T>
    KATA_PLAIN T&& operator,(T&& value) {
        if (is_recorded) result = written(value);
        return std::forward<T>(value);
    }

private:
    bool is_recorded = file >= 0;
    int exceptions = std::uncaught_exceptions();
    std::string result = "null";
};

}  // namespace kata_trace
