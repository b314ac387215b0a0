/* Linked into a sanitized build, to say where a program is after a second of CPU time. */
#define _XOPEN_SOURCE 700
#include <sanitizer/common_interface_defs.h>
#include <signal.h>
#include <stdio.h>
#include <sys/time.h>
#include <unistd.h>

static void report(int number) {
    fputs("squares: still running\n", stderr);
    __sanitizer_print_stack_trace();
    _exit(number);
}

__attribute__((constructor)) static void start(void) {
    struct itimerval timer = {{0, 0}, {1, 0}};
    signal(SIGPROF, report);
    setitimer(ITIMER_PROF, &timer, NULL);
}
