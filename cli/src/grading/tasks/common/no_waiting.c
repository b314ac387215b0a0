/* Linked into a program that does not end, to see what it had printed: each line is written at
   once, sleeping takes no time, and SIGPROF ends it after 0.1 s of CPU time. */
#define _DEFAULT_SOURCE
#include <stdio.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

__attribute__((weak)) unsigned sleep(unsigned seconds) { return (void)seconds, 0; }
__attribute__((weak)) int usleep(useconds_t time) { return (void)time, 0; }
__attribute__((weak)) int nanosleep(const struct timespec *time, struct timespec *left) {
    return (void)time, (void)left, 0;
}
__attribute__((weak)) int pause(void) { return -1; }

__attribute__((constructor)) static void start(void) {
    struct itimerval timer = {{0, 0}, {0, 100000}};
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
    setitimer(ITIMER_PROF, &timer, NULL);
}
