// Makes a textbook solution speak the protocol of solver.go. The compiler is given a family's
// testdata/timed.cpp first, which defines load and solve.
#include <chrono>
#include <fstream>
#include <iostream>
#include <string>
#include <vector>

using Clock = std::chrono::steady_clock;

// The textbook keeps its case in globals, so each is loaded with the clock stopped.
static void pass(const char* file, size_t cases) {
    std::ifstream in(file);
    std::vector<int> answers(cases);
    Clock::duration spent{};
    for (int& answer : answers) {
        load(in);
        auto before = Clock::now();
        auto start = Clock::now();
        answer = solve();
        // Reading the clock takes time too, which is not the solution's.
        spent += Clock::now() - start - (start - before);
    }
    std::cout << std::chrono::nanoseconds(spent).count();
    for (int answer : answers) std::cout << ' ' << answer;
    std::cout << std::endl;
}

int main(int, char** args) {
    for (std::string line; std::getline(std::cin, line);) pass(args[1], std::stoul(args[2]));
}
