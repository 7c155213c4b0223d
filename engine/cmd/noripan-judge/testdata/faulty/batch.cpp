// Runs many C programs on many inputs in one process. batch_test.go writes programs.h, where each
// program is the body of a struct, so that a new struct is a fresh set of its global variables.
//
// A request is "PROGRAM LENGTH\n" and the input. The reply is the output, a NUL, and '0' if the
// program returned 0.
#include <new>
#include <stdio.h>
#include <string.h>

char input[1 << 16];
int position, used;

#define scanf(format, ...) (used = 0, sscanf(input + position, format "%n", __VA_ARGS__, &used), position += used)
#define __builtin_trap() throw 0

template <class Program> int run() {
    // The margins take the stray writes of a program that misreads its input.
    static struct { char before[1 << 16]; Program program; char after[1 << 16]; } memory;
    try {
        return (new (&memory.program) Program())->main();
    } catch (int) {
        return 1;
    }
}

#include "programs.h"

int main() {
    int program, length;
    while (fscanf(stdin, "%d %d%*c", &program, &length) == 2 && length < (int)sizeof input) {
        input[fread(input, 1, length, stdin)] = position = 0;
        int status = programs[program]();
        printf("%c%d", 0, status != 0);
        fflush(stdout);
    }
}
