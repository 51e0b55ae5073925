// The part of the C++ driver that depends on the problem's types.
#include <string>
#include <tuple>
#include <vector>

namespace kata_driver {

using Links = std::vector<void*>;

// How to handle one kind of node, whose class may be the solution's own.
struct Shape {
    void* (*make)(int value);
    void (*link)(void* node, const Links& links);
    // Gives the node's value, and sets `links` to its own.
    int (*look)(void* node, Links& links);
};

// Generated for each kind that a problem uses.
template <class Node>
Shape shape_of();

// `counting.cpp` sets these two, where it is linked in.
enum class Moment { before, returning, after };
struct Space {
    std::size_t heap, stack;
};
extern void (*note)(Moment moment, long call);
extern Space (*space)(bool answer_has_nodes);

// Ends after the solution's function, and before its object.
struct Returning {
    ~Returning() {
        if (note) note(Moment::returning, 0);
    }
};

class Call {
public:
    explicit Call(const char* request);

    template <class Arguments, class Read, class Solve>
    void run(Read read_arguments, Solve solve) {
        Arguments* batch = new Arguments[count];
        for (long i = 0; i < count; ++i) {
            at = arguments;
            originals.clear();
            read_arguments(batch[i]);
        }
        start();
        for (long i = 0; i < count; ++i) {
            if (note) note(Moment::before, i);
            auto answer = solve(batch[i]);
            if (note) note(Moment::after, i);
            // Keeps the optimiser from dropping a call whose answer is not used.
            asm volatile("" : : "r"(&answer) : "memory");
            if (i + 1 < count) continue;
            if (stop()) write(answer); else write(0);
        }
        finish();
        delete[] batch;
    }

    void read(int&);
    void read(long long&);
    void read(double&);
    void read(bool&);
    void read(char&);
    void read(std::string&);

    // Each node is from `new`, and is never touched again: the solution may delete or relink it.
    template <class Node>
    void read(Node*& first) {
        first = static_cast<Node*>(read_nodes(shape_of<Node>()));
    }

    template <class T>
    void read(std::vector<T>& items) {
        skip(',');
        skip('[');
        while (!skip(']')) {
            T item;
            read(item);
            items.push_back(std::move(item));
        }
    }

private:
    void write(int);
    void write(long long);
    void write(double);
    void write(bool);
    void write(char);
    void write(const std::string&);

    template <class T>
    void write(const std::vector<T>& items) {
        open_list();
        for (const T& item : items) write(item);
        close_list();
    }

    template <class Node>
    void write(Node* first) {
        write_nodes(first, shape_of<Node>());
    }

    template <class... Parts>
    void write(const std::tuple<Parts...>& parts) {
        open_list();
        std::apply([this](const Parts&... part) { (write(part), ...); }, parts);
        close_list();
    }

    void* read_nodes(const Shape& shape);
    void write_nodes(void* first, const Shape& shape);
    bool skip(char mark);
    void open_list();
    void close_list();
    void start();
    // Sends the time, and tells whether the answer is wanted.
    bool stop();
    void finish();

    long count;
    bool wants_answer;
    bool wrote_nodes = false;
    // kata wrote the request, so its JSON is compact and well formed.
    const char* arguments;
    const char* at;
    // By the wall clock, and in CPU time.
    long long began, used;
    std::string out;
    // The nodes that were made for the last call.
    Links originals;
};

// Generated for each problem.
void handle(Call& call);

}  // namespace kata_driver
