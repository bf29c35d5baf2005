/*
 * Linked into a mutated program, as C or as C++. It takes over before main and reads a job from standard input. For each
 * test it runs the unchanged program, and forks a mutant off where that first reaches it: so a mutant that a test never
 * reaches costs nothing, and none repeats what came before it. Mutant 0 is forked at the very start.
 *
 * The job:  SECONDS KIB MUTANTS, then NUMBER SITE for each; then for each test, MILLIS OUTPUT_BYTES and three lines:
 *           its input, its answer, and the start of the names under which outputs are kept.
 * It prints "TEST NUMBER dies" or "TEST NUMBER differs" for a mutant, and "TEST 0 done" once all have had that test.
 */
#define _GNU_SOURCE 1
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#ifdef __APPLE__
#define RSS_UNITS_A_KIB 1024
#else
#define RSS_UNITS_A_KIB 1
#endif

enum { MOST = 4096, TICK_MILLIS = 10, PATH_BYTES = 4096 };

#ifdef __cplusplus
extern "C" {
#endif
/* For each site, whether any of its mutants is waiting to be forked, or is the one that runs. */
unsigned char cairn_on[MOST];
int cairn_is(int number);
#ifdef __cplusplus
}
#endif

static int site[MOST], waiting_at[MOST], waiting_in_all, running = -1, report, test;
static char waiting[MOST], *dead, input[PATH_BYTES], answer[PATH_BYTES], kept[PATH_BYTES];
static long kib, millis, output_bytes;
static volatile long millis_left;
static time_t deadline;

static void tick(int signal_number) {
    struct rusage used;
    getrusage(RUSAGE_SELF, &used);
    if ((millis_left -= TICK_MILLIS) < 0 || used.ru_maxrss / RSS_UNITS_A_KIB > kib) _exit(signal_number);
}

static void limit(long cpu_millis) {
    struct itimerval every = {{0, 1000 * TICK_MILLIS}, {0, 1000 * TICK_MILLIS}};
    struct sigaction action;
    memset(&action, 0, sizeof action);
    action.sa_handler = tick;
    action.sa_flags = SA_RESTART;
    millis_left = cpu_millis;
    sigaction(SIGPROF, &action, 0);
    setitimer(ITIMER_PROF, &every, 0);
}

static int fails(pid_t child) {
    int status = 1;
    if (child < 0) _exit(1);
    waitpid(child, &status, 0);
    return status != 0;
}

static const char *map(int file, long *length) {
    *length = lseek(file, 0, SEEK_END);
    return *length > 0 ? (const char *) mmap(0, *length, PROT_READ, MAP_SHARED, file, 0) : "";
}

static int is_blank(char c) { return c == ' ' || c == '\n' || c == '\r' || c == '\t'; }

static int have_same_tokens(const char *a, const char *a_end, const char *b, const char *b_end) {
    while (a < a_end || b < b_end) {
        while (a < a_end && is_blank(*a)) a++;
        while (b < b_end && is_blank(*b)) b++;
        while (a < a_end && b < b_end && *a == *b && !is_blank(*a)) a++, b++;
        if ((a < a_end && !is_blank(*a)) || (b < b_end && !is_blank(*b))) return 0;
    }
    return 1;
}

/* An output with other tokens than the answer's is kept for the checker. */
static void compare(int number) {
    static const char *wanted;
    static long wanted_length;
    char name[PATH_BYTES + 16];
    long length;
    const char *printed = map(1, &length);
    if (!wanted) wanted = map(open(answer, O_RDONLY), &wanted_length);
    if (!have_same_tokens(printed, printed + length, wanted, wanted + wanted_length)) {
        int copy;
        snprintf(name, sizeof name, "%s-%d", kept, number);
        copy = open(name, O_WRONLY | O_CREAT | O_TRUNC, 0600);
        if (write(copy, printed, length) != length) _exit(1);
        close(copy);
        dprintf(report, "%d %d differs\n", test, number);
    }
    if (length > 0) munmap((void *) printed, length);
}

static void become(int number) {
    struct rlimit size = {(rlim_t) output_bytes, (rlim_t) output_bytes};
    running = number;
    memset(cairn_on, 0, sizeof cairn_on);
    cairn_on[site[number]] = 1;
    setrlimit(RLIMIT_FSIZE, &size);
    limit(millis);
}

int cairn_is(int number) {
    off_t read_so_far, written_so_far;
    pid_t child;
    if (running >= 0 || !waiting[number]) return number == running;
    if (time(0) > deadline) _exit(1);
    waiting[number] = 0;
    cairn_on[site[number]] = --waiting_at[site[number]] > 0;
    read_so_far = lseek(0, 0, SEEK_CUR);
    written_so_far = lseek(1, 0, SEEK_CUR);
    child = fork();
    if (child == 0) {
        become(number);
        return 1;
    }
    if (fails(child)) {
        dead[number] = 1;
        dprintf(report, "%d %d dies\n", test, number);
    } else {
        compare(number);
    }
    if (--waiting_in_all == 0) _exit(0);
    lseek(0, read_so_far, SEEK_SET);
    if (ftruncate(1, written_so_far) != 0) _exit(1);
    lseek(1, written_so_far, SEEK_SET);
    return 0;
}

static void start_test(const int *numbers, int count) {
    int i;
    for (i = 0; i < count; i++) {
        if (!dead[numbers[i]]) {
            waiting[numbers[i]] = cairn_on[site[numbers[i]]] = 1;
            waiting_at[site[numbers[i]]]++;
            waiting_in_all++;
        }
    }
    if (waiting_in_all == 0) _exit(0);
    if (dup2(open(input, O_RDONLY), 0) < 0 || dup2(open(kept, O_RDWR | O_CREAT | O_TRUNC, 0600), 1) < 0) _exit(1);
    dup2(open("/dev/null", O_WRONLY), 2);
    limit(4 * millis);
    cairn_is(0);
}

__attribute__((constructor(101))) static void serve(void) {
    static int numbers[MOST];
    FILE *job = fdopen(dup(0), "r");
    long seconds;
    int count, i;
    if (fscanf(job, "%ld %ld %d", &seconds, &kib, &count) != 3) _exit(1);
    for (i = 0; i < count; i++) {
        if (fscanf(job, "%d", &numbers[i]) != 1 || fscanf(job, "%d", &site[numbers[i]]) != 1) _exit(1);
    }
    /* The rest is read at once, since a child that exits would move the file's position. */
    {
        static char rest[1 << 20];
        size_t length = fread(rest, 1, sizeof rest - 1, job);
        fclose(job);
        job = fmemopen(rest, length, "r");
    }
    deadline = time(0) + seconds;
    report = dup(1);
    dead = (char *) mmap(0, MOST, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    for (; fscanf(job, "%ld %ld %4095[^\n] %4095[^\n] %4095[^\n]", &millis, &output_bytes, input, answer, kept) == 5; test++) {
        pid_t child = fork();
        if (child == 0) {
            start_test(numbers, count);
            return;
        }
        if (fails(child)) break;
        dprintf(report, "%d 0 done\n", test);
    }
    _exit(0);
}
