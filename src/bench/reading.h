/* What the C loops share: a window on standard input, and a strict integer. A fault is exit 1. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define CAPACITY 65536
#define MARGIN 64 /* more than a whole line */

static char window[CAPACITY + 1];
static char *filled = window;

/* Returns where to go on reading, with a whole line or the rest of the input ahead. */
static char *slide(char *from) {
    size_t held = filled - from;
    memmove(window, from, held);
    for (ssize_t got = 1; held < MARGIN && got > 0; held += got > 0 ? got : 0)
        got = read(STDIN_FILENO, window + held, CAPACITY - held);
    filled = window + held;
    *filled = '\0';
    return window;
}

static inline char *field(char *from, char closer, unsigned long long most, unsigned long long *result) {
    unsigned long long sum = 0;
    char *to = from;
    while ((unsigned char)(*to - '0') < 10) sum = 10 * sum + (*to++ - '0');
    if (to == from || to - from > 19 || (*from == '0' && to - from > 1) || sum > most || *to != closer) exit(1);
    *result = sum;
    return to + 1;
}
