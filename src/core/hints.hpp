// Tells the compiler which way a test mostly goes.
// Left to guess, it takes each feature of a rule for likely, and so the plain path through them all for cold
// code.
#pragma once

namespace coffer {

[[gnu::always_inline]] constexpr bool seldom(bool condition) {
#ifdef __GNUC__
  return __builtin_expect(static_cast<long>(condition), 0) != 0;
#else
  return condition;
#endif
}

[[gnu::always_inline]] constexpr bool mostly(bool condition) {
  return !seldom(!condition);
}

}  // namespace coffer
