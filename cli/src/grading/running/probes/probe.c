/* Prints squares1.txt. It must build under whatever standard and warnings $CC has. */
#include <stdio.h>

int main(void) {
    int byte;
    FILE *file = fopen("squares1.txt", "r");
    if (!file) return 1;
    while ((byte = fgetc(file)) != EOF) putchar(byte);
    return fclose(file);
}
