// Includes nothing else, as a header's names could clash with the program's.
#include <stdio.h>
namespace noripan {
static bool on;
static char text[MOST_VALUE_BYTES + 64];
static int length;
static long long statements, sent, work;
static struct Slot { unsigned long long hash; long long cost; } slots[SLOTS];
static void globals();

template <int N> struct rank : rank<N - 1> {};
template <> struct rank<0> {};
template <int> void get();
template <class T> void show(const T &);

static void add(char c) { if (length <= MOST_VALUE_BYTES) text[length++] = c; }
static void digits(unsigned long long n) { if (n > 9) digits(n / 10); add('0' + n % 10); }
static void number(long long n) { if (n < 0) add('-'); digits(n < 0 ? 0ULL - n : n); }

template <class I> void items(I at, I end, int most, const char *brackets) {
  add(brackets[0]);
  for (int i = 0; at != end && length < MOST_VALUE_BYTES; ++at) {
    if (i++ == most) { add('~'); break; }
    show(*at);
  }
  add(brackets[1]);
}
template <class T> void field(const char *name, const T &value) {
  while (*name) add(*name++);
  add(':');
  show(value);
}
template <class T> void parts(const T &, rank<0>) {}
template <class T, int N> void parts(const T &v, rank<N>) { parts(v, rank<N - 1>()); show(get<N - 1>(v)); }

// The first of these that fits the type is taken.
template <class T, decltype(sizeof 0) N> void put(const T (&v)[N], rank<8>) { items(v + 0, v + N, LONGEST, "[]"); }
template <class T> auto put(const T &v, rank<8>) -> decltype(v % 2, void((long long)v)) { number((long long)v); }
template <class T> auto put(const T &v, rank<8>) -> decltype(v.noripan_show()) { add('{'); v.noripan_show(); add('}'); }
template <class T, class = typename T::mapped_type> void put(const T &v, rank<7>) {
  add('(');
  for (const auto &entry : v) show(entry.first), show(entry.second);
  add(')');
}
template <class T> auto put(const T &v, rank<6>) -> decltype(void(v.begin())) { items(v.begin(), v.end(), LONGEST, "[]"); }
template <class T, class C = typename T::container_type> void put(const T &v, rank<5>) {
  struct Opened : T { static const C &of(const T &v) { return v.*&Opened::c; } };
  show(Opened::of(v));
}
template <class T> auto put(const T &v, rank<4>) -> decltype(void(v.second)) { add('['); show(v.first); show(v.second); add(']'); }
template <template <class...> class T, class... A> auto put(const T<A...> &v, rank<3>) -> decltype(void(get<0>(v))) {
  add('[');
  parts(v, rank<sizeof...(A)>());
  add(']');
}
template <class T> void put(const T &, rank<0>) { add('_'); }
template <class T> void show(const T &v) { put(v, rank<8>()); add(' '); }
template <> void show(const char &c) { number('0' <= c && c <= '9' ? c - '0' : c); add(' '); }
template <> void show(const double &v) { v == (int)v ? number(v) : add('_'); add(' '); }

static void report(Slot &slot, const char *name) {
  unsigned long long hash = 1;
  for (int i = 0; i < length; i++) hash = (hash ^ text[i]) * 1099511628211ULL;
  work += length;
  if (hash == slot.hash) return;
  slot.hash = hash;
  slot.cost += length > MOST_VALUE_BYTES ? MOST_VARIABLE_BYTES : length;
  text[length] = 0;
  sent += fprintf(stderr, "\036%s=%s\n", name, slot.cost < MOST_VARIABLE_BYTES ? text : "!");
}

// The variable may have no value yet, which the optimiser must not notice.
template <class T> __attribute__((noinline)) void see(int slot, const char *name, const T &value) {
  if (slots[slot].cost >= MOST_VARIABLE_BYTES) return;
  const T *volatile hidden = &value;
  length = 0;
  show(*hidden);
  report(slots[slot], name);
}

__attribute__((noinline)) static void at(int site) {
  globals();
  sent += fprintf(stderr, "\036%d\n", site);
  on = ++statements < MOST_STATEMENTS && sent < MOST_BYTES && work < MOST_WORK;
  if (!on) fprintf(stderr, "\036!\n");
  if (!on && QUITS) __builtin_trap();
}
}
