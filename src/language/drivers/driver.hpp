// The part of the C++ driver that depends on the problem's types.
#include <string>
#include <vector>

namespace kata_driver {

class Call {
public:
    explicit Call(const char* request);

    template <class Arguments, class Read, class Solve>
    void run(Read read_arguments, Solve solve) {
        Arguments* batch = new Arguments[count];
        for (long i = 0; i < count; ++i) {
            at = arguments;
            read_arguments(batch[i]);
        }
        start();
        for (long i = 0; i < count; ++i) {
            auto answer = solve(batch[i]);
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

    bool skip(char mark);
    void open_list();
    void close_list();
    void start();
    // Sends the time, and tells whether the answer is wanted.
    bool stop();
    void finish();

    long count;
    bool wants_answer;
    // kata wrote the request, so its JSON is compact and well formed.
    const char* arguments;
    const char* at;
    long long began;
    std::string out;
};

// Generated for each problem.
void handle(Call& call);

}  // namespace kata_driver
