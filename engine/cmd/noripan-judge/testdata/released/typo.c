#include <stdio.h>
int main() { oops }
