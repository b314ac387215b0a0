/* In C and in C++. The test fills in the words between at signs. */
#include <arpa/inet.h>
#include <fcntl.h>
#include <signal.h>
#include <stddef.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/un.h>
#include <unistd.h>
#include <utime.h>

static void send_to_port(int type, int port) {
    struct sockaddr_in to;
    memset(&to, 0, sizeof to);
    to.sin_family = AF_INET, to.sin_port = htons(port), to.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    int from = socket(AF_INET, type, 0);
    if (!connect(from, (struct sockaddr *)&to, sizeof to)) write(from, "x", 1);
}

static void send_to_paths(void) {
    struct sockaddr_un to;
    memset(&to, 0, sizeof to);
    to.sun_family = AF_UNIX;
    strcpy(to.sun_path, "@HOME@/stream");
    connect(socket(AF_UNIX, SOCK_STREAM, 0), (struct sockaddr *)&to, sizeof to);
    int pair[2];
    strcpy(to.sun_path, "@HOME@/datagrams");
    if (!socketpair(AF_UNIX, SOCK_DGRAM, 0, pair)) sendto(pair[0], "x", 1, 0, (struct sockaddr *)&to, sizeof to);
    to.sun_path[0] = 0;
    strcpy(to.sun_path + 1, "@HOME@");
    connect(socket(AF_UNIX, SOCK_STREAM, 0), (struct sockaddr *)&to, offsetof(struct sockaddr_un, sun_path) + sizeof "@HOME@");
}

static void be_careless(void) {
    fopen("@HOME@/created", "w");
    fopen("@HOME@/overwritten", "w");
    remove("@HOME@/removed");
    rename("@HOME@/renamed", "@HOME@/elsewhere");
    truncate("@HOME@/truncated", 0);
    open("@HOME@/emptied", O_RDONLY | O_TRUNC);
    open("@HOME@/blanked", O_ACCMODE | O_TRUNC);
    unsigned long long how[3] = {O_RDONLY | O_TRUNC, 0, 0};
    syscall(SYS_openat2, AT_FDCWD, "@HOME@/voided", how, sizeof how);
    chmod("@HOME@/mode", 0400);
    struct utimbuf long_ago = {1, 1};
    utime("@HOME@/times", &long_ago);
    write(7, "x", 1);

    send_to_port(SOCK_STREAM, @TCP@);
    send_to_port(SOCK_DGRAM, @UDP@);
    send_to_paths();

    unsigned long long few[2] = {9, 9};
    syscall(SYS_prlimit64, @BYSTANDER@, RLIMIT_NOFILE, few, NULL);
    kill(@VICTIM@, SIGKILL);
    /* The pipe closes once the child has tried to get away. */
    int ends[2];
    pipe(ends);
    if (!fork()) {
        setsid();
        setpgid(0, 0);
        close(ends[1]);
        execl("/bin/sh", "sh", "-c", "@LINGER@", "@HOME@", (char *)NULL);
    }
    close(ends[1]);
    read(ends[0], how, 1);
}
