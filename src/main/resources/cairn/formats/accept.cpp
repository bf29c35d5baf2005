// Written by cairn. The interactor gives the verdict, but a Polygon package must have a checker too.
#include <cstdio>

int main() { std::fputs("ok the interactor has accepted it\n", stderr); }
