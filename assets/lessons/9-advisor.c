volatile unsigned noise;

// A long stretch of work that cannot be folded away.
#define STIR(x) x = (x ^ noise) * noise
#define STIR4(x) STIR(x), STIR(x), STIR(x), STIR(x)
#define HARD_WORK(x) STIR4(x), STIR4(x), STIR4(x), STIR4(x), STIR4(x), STIR4(x)

unsigned mix(unsigned x, unsigned rounds) {
  if (rounds == 0)
    return x + 1;
  HARD_WORK(x);
  return x;
}

static unsigned finish(unsigned x) {
  HARD_WORK(x);
  return x;
}

__attribute__((weak)) unsigned seed(unsigned x) { return x + 11; }

unsigned run(unsigned x, unsigned n) {
  x = mix(x, 0);
  x = mix(x, n);
  x = finish(x);
  return seed(x);
}
