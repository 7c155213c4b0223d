#include <stdio.h>
int main() { for (volatile int i;;) i++; }
