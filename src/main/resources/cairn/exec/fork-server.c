/*
 * Loaded into a C or C++ program ahead of its own code. It forks the program for each input that cairn sends, so that
 * loading and linking are paid for once. ForkServer.java describes what the two say to each other.
 */
#define _GNU_SOURCE 1
#include <fcntl.h>
#include <signal.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MOST_BYTES = 4 << 20 };

/* A program that counts its basic blocks has this, and adds them up where it points. */
extern int64_t *cairn_steps __attribute__((weak));

struct request {
    int32_t bytes, millis, mib;
};

struct reply {
    int32_t status, bytes;
    int64_t micros, steps;
    char output[MOST_BYTES];
};

static void transfer(int file, char *bytes, long length, int reading) {
    while (length > 0) {
        long done = reading ? read(file, bytes, length) : write(file, bytes, length);
        if (done <= 0) _exit(0);
        bytes += done;
        length -= done;
    }
}

static void empty(int file) {
    if (ftruncate(file, 0) != 0) _exit(1);
    lseek(file, 0, SEEK_SET);
}

static void limit(const struct request *asked) {
    struct itimerval cpu = {{0, 0}, {asked->millis / 1000, asked->millis % 1000 * 1000}};
    struct rlimit output = {MOST_BYTES, MOST_BYTES};
    /* Each thread reserves a stack as large as the memory limit, so this only stops a runaway. */
    struct rlimit memory = {(rlim_t) (4 * asked->mib) << 20, (rlim_t) (4 * asked->mib) << 20};
    setitimer(ITIMER_PROF, &cpu, 0);
    alarm(asked->millis / 500 + 2);
    setrlimit(RLIMIT_FSIZE, &output);
    setrlimit(RLIMIT_AS, &memory);
}

__attribute__((constructor)) static void serve(void) {
    int requests = dup(0), replies = dup(1);
    /* Forking copies no page table of shared memory. */
    struct reply *reply = mmap(0, sizeof *reply, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (reply == MAP_FAILED || dup2(memfd_create("in", 0), 0) < 0 || dup2(memfd_create("out", 0), 1) < 0) _exit(1);
    dup2(open("/dev/null", O_WRONLY), 2);
    unsetenv("LD_PRELOAD");
    if (&cairn_steps) cairn_steps = &reply->steps;
    transfer(replies, "FORK", 4, 0);
    for (;;) {
        struct request asked;
        struct rusage used;
        int status;
        pid_t child;
        transfer(requests, (char *) &asked, sizeof asked, 1);
        transfer(requests, reply->output, asked.bytes, 1);
        empty(0);
        empty(1);
        if (pwrite(0, reply->output, asked.bytes, 0) != asked.bytes) _exit(1);
        reply->steps = 0;
        child = fork();
        if (child == 0) {
            close(requests);
            close(replies);
            limit(&asked);
            return;
        }
        if (child < 0 || wait4(child, &status, 0, &used) < 0) _exit(1);
        reply->status = used.ru_maxrss >> 10 > asked.mib ? -1 : status;
        reply->micros = (used.ru_utime.tv_sec + used.ru_stime.tv_sec) * 1000000 + used.ru_utime.tv_usec + used.ru_stime.tv_usec;
        reply->bytes = pread(1, reply->output, MOST_BYTES, 0);
        if (reply->bytes < 0) _exit(1);
        transfer(replies, (char *) reply, reply->output + reply->bytes - (char *) reply, 0);
    }
}
