/* The C library's tmpfile always uses /tmp, where a confined program cannot write. This one uses
   $TMPDIR. It must build as C and as C++, under whatever standard and warnings $CC has. */
#undef _XOPEN_SOURCE
#define _XOPEN_SOURCE 700
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

__attribute__((weak)) FILE *tmpfile(void) {
    char name[4096];
    int file;
    if (snprintf(name, sizeof name, "%s/XXXXXX", getenv("TMPDIR")) >= (int)sizeof name) return NULL;
    if ((file = mkstemp(name)) < 0) return NULL;
    unlink(name);
    return fdopen(file, "w+");
}
