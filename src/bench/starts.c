/* What a hand-written stress test does at best: for ten seconds, it starts a command twice for each input, and compares. */
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

extern char **environ;

static void run(char **command, const char *input, char *output, size_t room) {
    int in[2], out[2];
    pid_t child;
    posix_spawn_file_actions_t streams;
    if (pipe(in) || pipe(out) || write(in[1], input, strlen(input)) < 0) exit(1);
    close(in[1]);
    posix_spawn_file_actions_init(&streams);
    posix_spawn_file_actions_adddup2(&streams, in[0], 0);
    posix_spawn_file_actions_adddup2(&streams, out[1], 1);
    if (posix_spawn(&child, command[0], &streams, 0, command, environ)) exit(1);
    posix_spawn_file_actions_destroy(&streams);
    close(in[0]);
    close(out[1]);
    waitpid(child, 0, 0);
    if (read(out[0], output, room) <= 0) exit(1);
    close(out[0]);
}

int main(int count, char **arguments) {
    long inputs = 0;
    for (time_t end = time(0) + 10; count > 1 && time(0) < end; inputs++) {
        char input[64], answer[32] = "", output[32] = "";
        snprintf(input, sizeof input, "3\n%d %d %d\n", 1 + rand() % 1000, 1 + rand() % 1000, 1 + rand() % 1000);
        run(arguments + 1, input, answer, sizeof answer - 1);
        run(arguments + 1, input, output, sizeof output - 1);
        if (strcmp(answer, output)) return 1;
    }
    printf("%ld\n", inputs);
}
