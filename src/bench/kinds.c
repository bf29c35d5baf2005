/* Yardsticks: plain C loops that check what the specs roads, words and reals check, on standard input.
 * The argument names one. Exits 0 if the file is valid and 1 if it is not. */
#include "reading.h"

#define MOST 100000000

static char *line(char *cursor) { return filled - cursor < MARGIN ? slide(cursor) : cursor; }

static int root(int *parent, int vertex) {
    while (parent[vertex] > 0) {
        if (parent[parent[vertex]] > 0) parent[vertex] = parent[parent[vertex]];
        vertex = parent[vertex];
    }
    return vertex;
}

/* A root holds one less than its size, negated. */
static char *roads(char *cursor, unsigned long long n) {
    int *parent = calloc(n + 1, sizeof *parent);
    for (unsigned long long i = 1, u, v, w; i < n; i++) {
        cursor = field(field(field(line(cursor), ' ', n, &u), ' ', n, &v), '\n', 1000000000, &w);
        int a = root(parent, u), b = root(parent, v);
        if (u == 0 || v == 0 || w == 0 || a == b) exit(1);
        int large = parent[a] < parent[b] ? a : b, small = a + b - large;
        parent[large] += parent[small] - 1;
        parent[small] = large;
    }
    return cursor;
}

static char *words(char *cursor, unsigned long long n) {
    while (n--) {
        char *start = cursor = line(cursor);
        while ((unsigned char)(*cursor - 'a') < 26) cursor++;
        if (cursor == start || cursor - start > 20 || *cursor++ != '\n') exit(1);
    }
    return cursor;
}

/* Within 1000 of zero, with up to six places. */
static char *real(char *cursor, char closer) {
    int negative = *cursor == '-', places = 0;
    char *start = cursor += negative;
    unsigned long long value = 0;
    while ((unsigned char)(*cursor - '0') < 10) value = 10 * value + (*cursor++ - '0');
    if (cursor == start || cursor - start > 4 || (*start == '0' && cursor - start > 1)) exit(1);
    if (*cursor == '.') {
        for (cursor++; (unsigned char)(*cursor - '0') < 10; places++) value = 10 * value + (*cursor++ - '0');
        if (places == 0 || places > 6) exit(1);
    }
    for (; places < 6; places++) value *= 10;
    if (value > 1000000000 || (negative && value == 0) || *cursor != closer) exit(1);
    return cursor + 1;
}

static char *reals(char *cursor, unsigned long long n) {
    while (n--) cursor = real(real(line(cursor), ' '), '\n');
    return cursor;
}

int main(int count, char **names) {
    unsigned long long n;
    char *cursor = field(slide(window), '\n', MOST, &n);
    if (count != 2 || n == 0) return 1;
    slide((!strcmp(names[1], "roads") ? roads : !strcmp(names[1], "words") ? words : reals)(cursor, n));
    return filled != window;
}
