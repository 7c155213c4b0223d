#include <stdio.h>
int main() { puts("1"); }
