/* A yardstick: a plain C loop that strictly validates an hdu1729 file on standard input, and says nothing.
 * N is at most 50 and values are at most 10^18. Exits 0 if the file is valid and 1 if it is not. */
#include "reading.h"

int main(void) {
    char *cursor = window;
    unsigned long long boxes_left = 0, size, stones;
    for (;;) {
        if (filled - cursor < MARGIN) cursor = slide(cursor);
        if (boxes_left > 0) {
            cursor = field(cursor, ' ', 1000000000000000000ULL, &size);
            cursor = field(cursor, '\n', size, &stones);
            boxes_left--;
        } else {
            cursor = field(cursor, '\n', 50, &boxes_left);
            if (boxes_left == 0) break;
        }
    }
    slide(cursor);
    return filled != window;
}
