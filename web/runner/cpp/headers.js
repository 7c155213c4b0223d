// What g++ has and this toolchain lacks, and the hooks that report a bad index.

const EVERY_HEADER = `algorithm array bitset cassert cctype cfloat chrono cinttypes climits cmath complex cstdarg cstdint
cstdio cstdlib cstring ctime deque forward_list fstream functional iomanip iostream iterator limits list map memory
numeric optional queue random set sstream stack string string_view tuple unordered_map unordered_set utility vector`;

/** Slow to compile and seldom wanted, so bits/stdc++.h brings each only for a source that seems to use it. */
const RARE_HEADERS = {
  any: /\bany_cast\b/,
  bit: /\b(popcount|bit_width|count[lr]_zero)\b/,
  charconv: /\b(to|from)_chars\b/,
  future: /\b(async|future)\b/,
  ranges: /\b(ranges|views)::/,
  regex: /\bregex\b/,
  span: /\bspan</,
  thread: /\bthread\b/,
  valarray: /\bvalarray\b/,
  variant: /\bvariant\b/,
};

/** @param {string[]} names */
const including = (names) => names.map((name) => `#include <${name}>\n`).join('');

// __noripan_or_end(v, [i]) is v[i], except that a vector or std::array lets i be its size.
const PRELUDE = `#pragma once
#ifdef __cplusplus
namespace std {
template <class T> constexpr T __gcd(T a, T b) { return b == 0 ? a : __gcd<T>(b, a % b); }
template <class T> constexpr T __lg(T n) { return 63 - __builtin_clzll(n); }
}
template <class C> struct __noripan_range {
  C &items;
  auto &operator[](long long i) { return i == (long long)items.size() ? items.data()[i] : items[i]; }
};
template <class C> constexpr auto __noripan_as_range(C &items, int) -> decltype(&items[0] == items.data(), __noripan_range<C>{items}) { return {items}; }
template <class C> constexpr C &__noripan_as_range(C &items, long) { return items; }
#define __noripan_or_end(items, ...) __builtin_choose_expr(__is_array(__typeof__(items)), items __VA_ARGS__, __noripan_as_range(items, 0) __VA_ARGS__)
#endif
`;

// libc++ expects the vendor to supply this header.
const ASSERTION_HANDLER = `#pragma once
extern "C" [[noreturn]] void __noripan_bad_element(const char *);
#define _LIBCPP_ASSERTION_HANDLER(message) __noripan_bad_element(message)
`;

// g++ sorts by an operator< that is not const, and many solutions have one.
const LENIENT_LESS = `#pragma once
#define __less __strict_less
#include_next <__algorithm/comp.h>
#undef __less
_LIBCPP_BEGIN_NAMESPACE_STD
template <class T = void, class = T> struct __less {};
template <> struct __less<> {
  template <class A, class B> constexpr bool operator()(const A &a, const B &b) const {
    return const_cast<A &>(a) < const_cast<B &>(b);
  }
};
_LIBCPP_END_NAMESPACE_STD
`;

/** @param {string} code Without comments and literals. */
export function headersFor(code) {
  const rare = Object.entries(RARE_HEADERS).flatMap(([name, sign]) => (sign.test(code) ? [name] : []));
  return {
    'prelude.h': PRELUDE,
    'common.h': `#pragma once\n${including(['prelude.h', ...EVERY_HEADER.split(/\s+/)])}`,
    __assertion_handler: ASSERTION_HANDLER,
    __algorithm: { 'comp.h': LENIENT_LESS },
    bits: { 'stdc++.h': including(['common.h', ...rare]) },
  };
}
