#pragma once

/// For the few small functions that must be inlined for a constant argument to pay off. A layer is one large
/// unit, in which the compiler soon stops inlining by itself. Builds for size or for debugging leave them as
/// calls.
#if defined(__OPTIMIZE__) && !defined(__OPTIMIZE_SIZE__)
#define COFFER_INLINE [[gnu::always_inline]]
#else
#define COFFER_INLINE
#endif
