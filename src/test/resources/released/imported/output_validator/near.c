#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    int jury, found;
    fscanf(fopen(argv[2], "r"), "%d", &jury);
    return argc > 4 && scanf("%d", &found) == 1 && abs(found - jury) <= atoi(argv[4]) ? 42 : 43;
}
