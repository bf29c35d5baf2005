/* Written by cairn. It lets this judge call the program below, by translating its arguments, exit code and message.
   It is both C and C++, and includes no header that the program does not need, so that it takes no name away from it.
   Judges' sandboxes forbid new processes and new files, so it makes none. */
#ifdef __linux__
#if !defined(__cplusplus) && !defined(_DEFAULT_SOURCE)
#define _DEFAULT_SOURCE 1
#endif
#if CAIRN_USES_STREAMS
#include <ext/stdio_sync_filebuf.h>
#include <iostream>
#endif
#define CAIRN_IS(setting, value) (__builtin_strcmp(CAIRN_##setting, #value) == 0)
#ifdef __cplusplus
extern "C" {
#endif
int cairn_main(int, char **) __asm__("main");
void cairn_exit(int) __asm__("exit");
void cairn_exit_now(int) __asm__("_exit");
int cairn_on_exit(void (*)(int, void *), void *) __asm__("on_exit");
void *cairn_signal(int, void (*)(int)) __asm__("signal");
int cairn_open(const char *, int, ...) __asm__("__open");
int cairn_close(int) __asm__("__close");
int cairn_fcntl(int, int, ...) __asm__("__fcntl");
long cairn_read(int, void *, unsigned long) __asm__("__read");
double cairn_strtod(const char *, char **) __asm__("strtod");
long cairn_write(int, const void *, unsigned long) __asm__("__write");
void *cairn_real_fopen(const char *, const char *) __asm__("_IO_fopen");
void *cairn_fmemopen(void *, unsigned long, const char *) __asm__("fmemopen");
void cairn_setbuf(void *, char *) __asm__("setbuf");
extern void *cairn_stderr __asm__("stderr");
void *cairn_fopen(const char *, const char *) __asm__("fopen");
void *cairn_fopen64(const char *, const char *) __asm__("fopen64");

static char cairn_feedback[] = "./././", cairn_record[] = "./././record", cairn_answer[4096], cairn_message[1 << 20];
static char cairn_score[64], cairn_multiplier[64], *cairn_score_file = cairn_score, *cairn_arguments[5];
static int cairn_verdict_file = 2;

static int cairn_starts(const char *text, const char *start) {
    return __builtin_strncmp(text, start, __builtin_strlen(start)) == 0;
}

static void *cairn_in_memory(char *buffer, unsigned long size) {
    void *file = cairn_fmemopen(buffer, size - 2, "w");
    cairn_setbuf(file, 0);
    return file;
}

/* A score stays in memory. Any other feedback file opens, but keeps nothing. */
void *cairn_fopen(const char *name, const char *mode) {
    if (!cairn_starts(name, cairn_feedback)) return cairn_real_fopen(name, mode);
    if (!__builtin_strstr(name, "/score")) return cairn_real_fopen(cairn_arguments[1], "r");
    cairn_score_file = __builtin_strstr(name, "multiplier") ? cairn_multiplier : cairn_score;
    return cairn_in_memory(cairn_score_file, sizeof cairn_score);
}

#if CAIRN_USES_STREAMS
/* An ofstream writes to its file's descriptor, which is -1 for a file in memory. */
long cairn_stream_write(int, const void *, unsigned long) __asm__("write");
long cairn_stream_write(int file, const void *bytes, unsigned long count) {
    unsigned long length = __builtin_strlen(cairn_score_file);
    if (file != -1) return cairn_write(file, bytes, count);
    if (length + count < sizeof cairn_score) __builtin_memcpy(cairn_score_file + length, bytes, count);
    return count;
}
#endif

void *cairn_fopen64(const char *name, const char *mode) { return cairn_fopen(name, mode); }

/* Hydro obeys commands at the start of a message and of each of its lines, where a contestant's text may stand.
   So a bar follows the verdict, and the message stays on that line. To JavaScript, U+2028 and U+2029 end one too. */
static void cairn_tell(const char *verdict) {
    char *at, *text = cairn_message + (cairn_starts(cairn_message, verdict) ? __builtin_strlen(verdict) : 0);
    for (at = text; *at && at < cairn_message + 1022; at++) {
        if (*at == '\n' || *at == '\r') *at = ' ';
        if (cairn_starts(at, "\xE2\x80\xA8") || cairn_starts(at, "\xE2\x80\xA9")) at[0] = at[1] = at[2] = ' ';
    }
    *at = '\n';
    cairn_write(cairn_verdict_file, verdict, __builtin_strlen(verdict));
    cairn_write(cairn_verdict_file, "| ", 2);
    cairn_write(cairn_verdict_file, text, at + 1 - text);
}

/* Hydro and UOJ read any message as a verdict, so there a failure prints nothing. */
static void cairn_fail(int cause) {
    (void)cause;
    if (!CAIRN_IS(JUDGE, HYDRO) && !CAIRN_IS(JUDGE, UOJ)) cairn_tell("FAIL ");
    cairn_exit_now(3);
}

/* CAIRN_POINTS holds pairs of an input's CRC-32 and its test's points. The last pair is for every other input.
   It has -1 if the program was not seen to give points. */
static double cairn_test_points(void) {
    static const double pairs[] = {CAIRN_POINTS};
    static unsigned char bytes[1 << 16];
    unsigned crc = ~0u, at = 0, last = sizeof pairs / sizeof *pairs - 2;
    int file = last ? cairn_open(cairn_arguments[1], 0) : -1;
    long count, bit;
    while (last && (count = cairn_read(file, bytes, sizeof bytes)) > 0) {
        for (bit = 0; bit < 8 * count; bit++) crc = crc >> 1 ^ ((crc ^ bytes[bit / 8] >> bit % 8) & 1) * 0xEDB88320u;
    }
    while (at < last && pairs[at] != ~crc) at += 2;
    return pairs[at + 1];
}

/* The share of the test's points that the number at the start of a text stands for in a scale. */
static double cairn_scaled(const char *text, const char *scale) {
    char *end;
    double number = cairn_strtod(text, &end), full = 1;
    int of_test = cairn_starts(scale, "POINTS");
    if (of_test) full = cairn_test_points();
    if (cairn_starts(scale, "PERCENT") || (cairn_starts(scale, "HYDRO") && number > 1)) full = 100;
    if (end == text || !(number >= 0) || full < 0 || (number / full > 1 + 1e-7 && !of_test)) cairn_fail(0);
    return full > 0 ? number / full : number > 0;
}

/* What follows some words of the message, or null. Debugging output may precede them, even on their line. */
static const char *cairn_after(const char *words) {
    const char *at, *found = 0;
    int starts_line = 0;
    for (at = cairn_message; (at = __builtin_strstr(at, words)) != 0; at++) {
        int starts = at == cairn_message || at[-1] == '\n';
        if (starts || !starts_line) found = at + __builtin_strlen(words), starts_line = starts;
    }
    return found;
}

/* Hydro and UOJ go by the words that start the message, whatever the exit code is. */
static double cairn_share_by_words(int code) {
    const char *text = cairn_message, *score = cairn_after("score(");
    int is_hydro = CAIRN_IS(PROTOCOL, HYDRO);
    if (is_hydro && score) {
        const char *start = score - 6;
        while (start > text && start[-1] == ' ') start--;
        if (start == text || start[-1] == '\n' || start[-1] == ')' || (start == text + 12 && cairn_starts(text, "wrong answer"))) {
            return cairn_scaled(score, "POINTS");
        }
    }
    if (cairn_starts(text, "points ")) return cairn_scaled(text + 7, CAIRN_SCALE);
    if (is_hydro && cairn_starts(text, "partially correct (")) return cairn_scaled(text + 19, "HYDRO");
    if (code && !*text) cairn_fail(code);
    return cairn_starts(text, "ok ") || (!is_hydro && cairn_starts(text, "ok") && (unsigned char)text[2] < ' ');
}

/* The share of the test's points that the program has given. */
static double cairn_share(int code) {
    const char *points = cairn_after("points "), *percent = cairn_after("partially correct (");
    if (CAIRN_IS(PROTOCOL, HUSTOJ) || CAIRN_IS(PROTOCOL, QDUOJ)) return code == 0;
    if (CAIRN_IS(PROTOCOL, HYDRO) || CAIRN_IS(PROTOCOL, UOJ)) return cairn_share_by_words(code);
    if (CAIRN_IS(PROTOCOL, KATTIS)) {
        if (code != 42 && code != 43) cairn_fail(code);
        if (code == 42 && *cairn_score && cairn_test_points() != 0) return cairn_scaled(cairn_score, CAIRN_SCALE);
        return code == 42 && *cairn_multiplier ? cairn_scaled(cairn_multiplier, "SHARE") : code == 42;
    }
    if (code == 7 && points) return cairn_scaled(points, CAIRN_SCALE);
    /* _pc(n) exits with n, or with 50 more if testlib is built for TESTSYS. */
    if (percent && (code == cairn_strtod(percent, 0) || code == cairn_strtod(percent, 0) + 50)) return cairn_scaled(percent, "PERCENT");
    if (code != 0 && code != 1 && code != 2 && code != 4 && code != 8) cairn_fail(code);
    return code == 0;
}

/* glibc lets a handler exit again: it runs the remaining handlers, and ends with the new code. */
static void cairn_finish(int code, void *nothing) {
    double share = cairn_share(code), full = 1;
    char words[64];
    (void)nothing;
    if (share > 1 - 1e-7 || share == 0 || CAIRN_IS(JUDGE, HUSTOJ)) {
        cairn_tell(share > 1 - 1e-7 ? "ok " : "wrong answer ");
        cairn_exit(share > 1 - 1e-7 ? 0 : 1);
    }
    if (CAIRN_IS(JUDGE, POLYGON)) full = CAIRN_IS(SCALE, POINTS) ? cairn_test_points() : 100;
    /* Hydro and LemonLime round a test's points down, so a share must not fall short by a rounding error. */
    __builtin_snprintf(words, sizeof words, "points %.10f ", share * full + 1e-9);
    cairn_tell(words);
    if (CAIRN_IS(JUDGE, DMOJ)) {
        cairn_write(cairn_verdict_file, words, __builtin_snprintf(words, sizeof words, "partial %.0f/1000000\n", 1e6 * share));
    }
    cairn_exit(CAIRN_IS(JUDGE, UOJ) ? 0 : 7);
}

/* HUSTOJ tells an interactor, and QDUOJ a checker, of no answer file. It lies beside the input. */
static char *cairn_answer_beside(const char *input) {
    unsigned long length = __builtin_strlen(input);
    if (length < 3 || length + 2 > sizeof cairn_answer) cairn_fail(0);
    __builtin_memcpy(cairn_answer, input, length - 2);
    __builtin_memcpy(cairn_answer + length - 2, "out", 3);
    return cairn_answer;
}

/* Keeps the real stderr for the verdict, and turns a crash into a failure of the jury. */
static void cairn_watch(void) {
    static const int crashes[] = {4, 6, 7, 8, 11};
    unsigned i;
    cairn_verdict_file = cairn_fcntl(2, 0 /* F_DUPFD */, 3);
    cairn_close(2);
    cairn_open(cairn_arguments[1], 0);
    for (i = 0; i < sizeof crashes / sizeof *crashes; i++) cairn_signal(crashes[i], cairn_fail);
    cairn_signal(13 /* SIGPIPE */, (void (*)(int))1 /* SIG_IGN */);
}

__attribute__((constructor(101))) static void cairn_start(int count, char **given) {
    char *output, *answer;
    int is_kattis = CAIRN_IS(PROTOCOL, KATTIS), is_hustoj = CAIRN_IS(PROTOCOL, HUSTOJ), answer_first = CAIRN_IS(JUDGE, HUSTOJ);
    if (count < 3) cairn_fail(0);
    output = CAIRN_INTERACTS ? cairn_record : given[answer_first && count > 3 ? 3 : 2];
    answer = count == 3 ? cairn_answer_beside(given[1]) : given[answer_first && !CAIRN_INTERACTS ? 2 : 3];
    cairn_arguments[0] = given[0];
    cairn_arguments[1] = given[1];
    cairn_arguments[2] = is_kattis || is_hustoj ? answer : output;
    cairn_arguments[3] = is_kattis ? cairn_feedback : is_hustoj ? output : CAIRN_IS(PROTOCOL, QDUOJ) ? 0 : answer;
    if (is_kattis && !CAIRN_INTERACTS) {
        cairn_close(0);
        if (cairn_open(output, 0) != 0) cairn_fail(0);
    }
    /* QDUOJ's sandbox allows none of those calls. */
    if (count > 3 || CAIRN_INTERACTS) cairn_watch();
    cairn_stderr = cairn_in_memory(cairn_message, sizeof cairn_message);
    cairn_on_exit(cairn_finish, 0);
}

static char cairn_run(void) {
#if CAIRN_USES_STREAMS
    std::cerr.rdbuf(new __gnu_cxx::stdio_sync_filebuf<char>((FILE *)cairn_stderr));
#endif
    cairn_exit(cairn_main(cairn_arguments[3] ? 4 : 3, cairn_arguments));
    return 0;
}
#ifdef __cplusplus
}
#endif
#elif !CAIRN_SPEAKS_TESTLIB
#error "this program's convention is translated only on Linux; elsewhere, write it with testlib.h"
#endif
