/* machine LANDLOCK USER PROGRAM [ARGUMENT...]
 *
 * Runs a program as the user of that number, on a kernel that seems to have another Landlock: the
 * version given, "none", "hollow" (it agrees to everything and enforces nothing) or "real". */
#define _GNU_SOURCE
#include <errno.h>
#include <fcntl.h>
#include <grp.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <signal.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

enum { CREATE_RULESET = 444, RESTRICT_SELF = 446, ASK_VERSION = 1 };

static int must(int result, const char *what) {
    if (result < 0) perror(what), exit(99);
    return result;
}

static int intercept(unsigned call, unsigned answer, unsigned flags) {
    struct sock_filter steps[] = {
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, nr)),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, call, 0, 1),
        BPF_STMT(BPF_RET | BPF_K, answer),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
    };
    struct sock_fprog filter = {sizeof steps / sizeof *steps, steps};
    must(prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0), "prctl");
    return must(syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, flags, &filter), "seccomp");
}

/* Landlock enforces only the rights that it is asked for, and a program asks only for those of the
 * version that it is told. A child answers for as long as this process lives. */
static void claim_version(int version) {
    int listener = intercept(CREATE_RULESET, SECCOMP_RET_USER_NOTIF, SECCOMP_FILTER_FLAG_NEW_LISTENER);
    pid_t parent = getpid();
    if (must(fork(), "fork") > 0) return;
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    while (getppid() == parent) {
        struct seccomp_notif call = {0};
        if (ioctl(listener, SECCOMP_IOCTL_NOTIF_RECV, &call) < 0) continue;
        struct seccomp_notif_resp answer = {.id = call.id};
        if (call.data.args[2] == ASK_VERSION) answer.val = version;
        else answer.flags = SECCOMP_USER_NOTIF_FLAG_CONTINUE;
        ioctl(listener, SECCOMP_IOCTL_NOTIF_SEND, &answer);
    }
    _exit(0);
}

int main(int count, char **words) {
    if (count < 4) return 99;
    /* The other user may not be let into the program's folder. */
    int program = must(open(words[3], O_RDONLY | O_CLOEXEC), words[3]);
    uid_t user = atoi(words[2]);
    if (user != getuid()) must(setgroups(0, NULL) | setgid(user) | setuid(user), "setuid");
    /* As a shell's 7>>log would. */
    must(dup2(must(open("log", O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0600), "log"), 7), "dup2");

    if (!strcmp(words[1], "none")) intercept(CREATE_RULESET, SECCOMP_RET_ERRNO | ENOSYS, 0);
    else if (!strcmp(words[1], "hollow")) intercept(RESTRICT_SELF, SECCOMP_RET_ERRNO, 0);
    else if (strcmp(words[1], "real")) claim_version(atoi(words[1]));
    return must(fexecve(program, words + 3, environ), words[3]);
}
