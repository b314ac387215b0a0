/* Reads whole numbers to the end of the input, and says of each whether it is prime. */
#include <stdbool.h>
#include <stdio.h>

static bool is_prime(long long n) {
    for (long long divisor = 2; divisor * divisor <= n; divisor++) {
        if (n % divisor == 0) return false;
    }
    return n >= 2;
}

int main(void) {
    long long n;
    while (scanf("%lld", &n) == 1) {
        printf("%lld is %s\n", n, is_prime(n) ? "prime" : "not prime");
    }
    return 0;
}
