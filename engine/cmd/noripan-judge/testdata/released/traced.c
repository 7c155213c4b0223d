#include <stdio.h>
int main() { fputs("@move 1 1 1 1 1 4\n", stderr); puts("9"); }
