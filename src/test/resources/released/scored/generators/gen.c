#include <stdio.h>
#include <stdlib.h>
int main(int count, char **words) {
    printf("2\n1 %d\n", atoi(words[1]) % 100 + 1);
    return 0;
}
