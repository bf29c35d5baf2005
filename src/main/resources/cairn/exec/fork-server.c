/*
 * Loaded into a C or C++ program ahead of its own code. It forks the program for each input that cairn sends, so that
 * loading and linking are paid for once. FastRunner.java describes the protocol.
 */
#define _GNU_SOURCE 1
#include <fcntl.h>
#include <signal.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MAX_BYTES = 4 << 20 };

/* Defined by step-counter.c in a program that counts its basic blocks. It points to the counter. */
extern int64_t *cairn_steps __attribute__((weak));

struct request {
    int32_t bytes, millis, mib;
};

struct reply {
    int32_t status, bytes;
    int64_t micros, steps;
    char output[MAX_BYTES];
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

static void limit(const struct request *request) {
    struct itimerval cpu = {{0, 0}, {request->millis / 1000, request->millis % 1000 * 1000}};
    struct rlimit output = {MAX_BYTES, MAX_BYTES};
    /* Each thread reserves a stack as large as the memory limit, so this only stops a runaway. */
    struct rlimit memory = {(rlim_t) (4 * request->mib) << 20, (rlim_t) (4 * request->mib) << 20};
    setitimer(ITIMER_PROF, &cpu, 0);
    alarm(request->millis / 500 + 2);
    setrlimit(RLIMIT_FSIZE, &output);
    setrlimit(RLIMIT_AS, &memory);
}

__attribute__((constructor)) static void serve(void) {
    int requests = dup(0), replies = dup(1);
    /* Forking copies no page table of shared memory. */
    struct reply *reply = mmap(0, sizeof *reply, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (reply == MAP_FAILED || dup2(memfd_create("in", 0), 0) < 0 || dup2(memfd_create("out", 0), 1) < 0) _exit(1);
    dup2(open("/dev/null", O_WRONLY), 2);
    /* The orphans of a run become children of this process. */
    if (prctl(PR_SET_CHILD_SUBREAPER, 1) != 0) _exit(1);
    unsetenv("LD_PRELOAD");
    if (&cairn_steps) cairn_steps = &reply->steps;
    transfer(replies, "FORK", 4, 0);
    for (;;) {
        struct request request;
        struct rusage used;
        int status;
        pid_t child;
        transfer(requests, (char *) &request, sizeof request, 1);
        transfer(requests, reply->output, request.bytes, 1);
        empty(0);
        empty(1);
        if (pwrite(0, reply->output, request.bytes, 0) != request.bytes) _exit(1);
        reply->steps = 0;
        child = fork();
        if (child == 0) {
            close(requests);
            close(replies);
            limit(&request);
            return;
        }
        if (child < 0 || wait4(child, &status, 0, &used) < 0) _exit(1);
        /* If the run has left a child behind, cairn must kill it, and is not answered. */
        if (waitpid(-1, 0, WNOHANG | __WALL) >= 0) _exit(1);
        reply->status = used.ru_maxrss >> 10 > request.mib ? -1 : status;
        reply->micros = (used.ru_utime.tv_sec + used.ru_stime.tv_sec) * 1000000 + used.ru_utime.tv_usec + used.ru_stime.tv_usec;
        reply->bytes = pread(1, reply->output, MAX_BYTES, 0);
        if (reply->bytes < 0) _exit(1);
        transfer(replies, (char *) reply, reply->output + reply->bytes - (char *) reply, 0);
    }
}
