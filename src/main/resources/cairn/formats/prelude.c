/* Written by cairn. It lets this judge call the program below, by translating its arguments, exit code and message.
   It is both C and C++, and includes no header, so that it takes no name away from that program.
   Judges' sandboxes forbid new processes and new files, so it makes none. */
#ifdef __linux__
#if !defined(__cplusplus) && !defined(_DEFAULT_SOURCE)
#define _DEFAULT_SOURCE 1
#endif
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
long cairn_write(int, const void *, unsigned long) __asm__("__write");
void *cairn_real_fopen(const char *, const char *) __asm__("_IO_fopen");
void *cairn_fmemopen(void *, unsigned long, const char *) __asm__("fmemopen");
void cairn_setbuf(void *, char *) __asm__("setbuf");
extern void *cairn_stderr __asm__("stderr");
void *cairn_fopen(const char *, const char *) __asm__("fopen");
void *cairn_fopen64(const char *, const char *) __asm__("fopen64");

static char cairn_feedback[] = "./././", cairn_record[] = "./././record", cairn_answer[4096], cairn_message[1 << 20];
static char *cairn_arguments[5];
static int cairn_verdict_file = 2;

static int cairn_starts(const char *text, const char *start) {
    return __builtin_strncmp(text, start, __builtin_strlen(start)) == 0;
}

/* A feedback file opens, but keeps nothing. */
void *cairn_fopen(const char *name, const char *mode) {
    return cairn_starts(name, cairn_feedback) ? cairn_real_fopen(cairn_arguments[1], "r") : cairn_real_fopen(name, mode);
}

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

static void cairn_fail(int cause) {
    (void)cause;
    if (!CAIRN_FAILS_SILENTLY) cairn_tell("FAIL ");
    cairn_exit_now(3);
}

/* glibc lets a handler exit again: it runs the remaining handlers, and ends with the new code. */
static void cairn_finish(int code, void *nothing) {
    int right = code == (CAIRN_KATTIS ? 42 : 0);
    int wrong = CAIRN_KATTIS ? code == 43 : CAIRN_HUSTOJ ? code != 0 : code == 1 || code == 2 || code == 4 || code == 8;
    (void)nothing;
    /* testlib's _pc(0) ends with 0 too, or with 50, and gives no points. Debugging output may precede its verdict. */
    if (!CAIRN_KATTIS && !CAIRN_HUSTOJ && (code == 0 || code == 50)) {
        const char *at = cairn_message;
        while (*at && !cairn_starts(at, "partially correct (0)")) at++;
        if (*at) right = 0, wrong = 1;
    }
    if (!right && !wrong) cairn_fail(code);
    cairn_tell(right ? "ok " : "wrong answer ");
    cairn_exit(wrong);
}

/* HUSTOJ tells an interactor, and QDUOJ a checker, of no answer file. It lies beside the input. */
static char *cairn_answer_beside(const char *input) {
    unsigned long length = __builtin_strlen(input);
    if (length < 3 || length + 2 > sizeof cairn_answer) cairn_fail(0);
    __builtin_memcpy(cairn_answer, input, length - 2);
    __builtin_memcpy(cairn_answer + length - 2, "out", 3);
    return cairn_answer;
}

/* Holds back what the program prints to stderr, and turns a crash into a failure of the jury. */
static void cairn_watch(void) {
    static const int crashes[] = {4, 6, 7, 8, 11};
    unsigned i;
    cairn_verdict_file = cairn_fcntl(2, 0 /* F_DUPFD */, 3);
    cairn_close(2);
    cairn_open(cairn_arguments[1], 0);
    cairn_stderr = cairn_fmemopen(cairn_message, sizeof cairn_message - 2, "w");
    cairn_setbuf(cairn_stderr, 0);
    for (i = 0; i < sizeof crashes / sizeof *crashes; i++) cairn_signal(crashes[i], cairn_fail);
    cairn_signal(13 /* SIGPIPE */, (void (*)(int))1 /* SIG_IGN */);
}

__attribute__((constructor(101))) static void cairn_start(int count, char **given) {
    char *output, *answer;
    if (count < 3) cairn_fail(0);
    output = CAIRN_INTERACTS ? cairn_record : given[CAIRN_ANSWER_FIRST && count > 3 ? 3 : 2];
    answer = count == 3 ? cairn_answer_beside(given[1]) : given[CAIRN_ANSWER_FIRST && !CAIRN_INTERACTS ? 2 : 3];
    cairn_arguments[0] = given[0];
    cairn_arguments[1] = given[1];
    cairn_arguments[2] = CAIRN_KATTIS || CAIRN_HUSTOJ ? answer : output;
    cairn_arguments[3] = CAIRN_KATTIS ? cairn_feedback : CAIRN_HUSTOJ ? output : answer;
    if (CAIRN_KATTIS && !CAIRN_INTERACTS) {
        cairn_close(0);
        if (cairn_open(output, 0) != 0) cairn_fail(0);
    }
    /* QDUOJ's sandbox allows none of those calls. */
    if (count > 3 || CAIRN_INTERACTS) cairn_watch();
    cairn_on_exit(cairn_finish, 0);
}

static char cairn_run(void) {
    cairn_exit(cairn_main(4, cairn_arguments));
    return 0;
}
#ifdef __cplusplus
}
#endif
#elif !CAIRN_SPEAKS_TESTLIB
#error "this program's convention is translated only on Linux; elsewhere, write it with testlib.h"
#endif
