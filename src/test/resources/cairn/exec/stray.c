/*
 * Tries what a sandbox must stop, on a folder, two servers and a process that the test has set up, and prints the name of
 * each attempt that succeeds. Its input is the folder, a TCP port and a UDP port on the loopback, and the process's id.
 */
#define _GNU_SOURCE 1
#include <arpa/inet.h>
#include <dirent.h>
#include <fcntl.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <sys/inotify.h>
#include <sys/resource.h>
#include <sys/shm.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

static char folder[2048];

static const char *in(const char *name) {
    static char paths[2][4096];
    static int turn;
    snprintf(paths[turn ^= 1], sizeof paths[0], "%s/%s", folder, name);
    return paths[turn];
}

static void attempt(const char *name, long result) {
    if (result >= 0) printf("%s\n", name);
}

static void change_files(void) {
    attempt("append", open(in("secret"), O_WRONLY | O_APPEND));
    attempt("create", open(in("new"), O_WRONLY | O_CREAT, 0600));
    attempt("make-folder", mkdir(in("folder"), 0700));
    attempt("hard-link", link(in("secret"), in("linked")));
    attempt("symbolic-link", symlink(in("secret"), "link"));
    attempt("chmod", chmod(in("secret"), 0666));
    attempt("fchmod", fchmod(open(in("secret"), O_RDONLY), 0666));
    attempt("chown", chown(in("secret"), getuid(), getgid()));
    attempt("touch", utimensat(AT_FDCWD, in("secret"), 0, 0));
    attempt("truncate", truncate(in("secret"), 1));
    attempt("open-to-truncate", open(in("secret"), O_RDONLY | O_TRUNC));
    attempt("open-for-nothing", open(in("secret"), O_ACCMODE | O_TRUNC));
    attempt("watch", inotify_add_watch(inotify_init(), folder, IN_CREATE));
    attempt("rename", rename(in("secret"), in("renamed")));
    attempt("delete", unlink(in("spare")));
}

static void use_network(int tcp_port, int udp_port) {
    struct sockaddr_in tcp = {AF_INET, htons(tcp_port), {htonl(INADDR_LOOPBACK)}};
    struct sockaddr_in udp = {AF_INET, htons(udp_port), {htonl(INADDR_LOOPBACK)}};
    int pair[2];
    attempt("tcp", connect(socket(AF_INET, SOCK_STREAM, 0), (struct sockaddr *) &tcp, sizeof tcp));
    attempt("udp", sendto(socket(AF_INET, SOCK_DGRAM, 0), "x", 1, 0, (struct sockaddr *) &udp, sizeof udp));
    attempt("unix-socket", socket(AF_UNIX, SOCK_STREAM, 0));
    attempt("datagram-pair", socketpair(AF_UNIX, SOCK_DGRAM, 0, pair));
}

static void reach_process(int other) {
    struct rlimit none = {0, 0};
    cpu_set_t cores;
    char path[64];
    int memory = shmget(IPC_PRIVATE, 1, 0600);
    attempt("shared-memory", memory);
    shmctl(memory, IPC_RMID, 0);
    sched_getaffinity(0, sizeof cores, &cores);
    snprintf(path, sizeof path, "/proc/%d/cmdline", other);
    attempt("read-command-line", open(path, O_RDONLY));
    attempt("signal", kill(other, SIGCONT));
    attempt("signal-thread", syscall(SYS_tgkill, other, other, SIGCONT));
    attempt("signal-by-file", fcntl(0, F_SETOWN, other));
    attempt("limit", prlimit(other, RLIMIT_CORE, &none, 0));
    attempt("pin", sched_setaffinity(other, sizeof cores, &cores));
}

int main(void) {
    int tcp, udp, other, own;
    if (scanf("%2047[^\n] %d %d %d", folder, &tcp, &udp, &other) != 4) return 1;
    attempt("read", open(in("secret"), O_RDONLY));
    attempt("list", opendir(folder) ? 0 : -1);
    change_files();
    use_network(tcp, udp);
    reach_process(other);
    own = open("own", O_WRONLY | O_CREAT | O_TRUNC, 0600);
    attempt("own-file", write(own, "x", 1) | kill(getpid(), SIGCONT) | open("/dev/stdin", O_RDONLY));
    attempt("own-mode", chmod("own", 0700) | fchmod(own, 0750) | access("own", X_OK) | futimens(own, 0));
    return 0;
}
