#include <stdio.h>
int main() { freopen("in.txt", "r", stdin); freopen("out.txt", "w", stdout); puts("1"); }
