// LLVM's advisor prices each call on its own: one callee, two verdicts.

#include <stdio.h>

__attribute__((noinline)) unsigned step(unsigned x) { return x * 7 + 3; }

#define STIR(x) x ^= step(x), x += step(x), x *= step(x), x -= step(x)

// Cheap where `rounds` is known to be 0, since the rest is then dead.
unsigned mix(unsigned x, unsigned rounds) {
  if (rounds == 0)
    return x + 1;
  STIR(x), STIR(x), STIR(x), STIR(x);
  return x;
}

// As large as `mix`, but inlining its only call lets LLVM delete it.
static unsigned finish(unsigned x) {
  STIR(x), STIR(x), STIR(x), STIR(x);
  return x;
}

static inline __attribute__((always_inline)) unsigned twice(unsigned x) {
  return x + x;
}

// The linker may put another definition in its place.
__attribute__((weak)) unsigned seed(unsigned x) { return x + 11; }

int main(int argc, char **argv) {
  unsigned x = twice(argc);
  x = mix(x, 0);
  x = mix(x, argc);
  x = seed(x);
  printf("%u\n", finish(x));
}
