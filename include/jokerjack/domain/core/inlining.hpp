#pragma once

#include <cassert>

// Hints for the few functions in which simulated play spends its time. They change nothing but speed.
#if defined(__GNUC__) && defined(NDEBUG)
/// Inlines every call that the function makes, and theirs in turn.
#define JOKERJACK_FLATTEN [[gnu::flatten]]
/// Keeps a bulky step out of its callers.
#define JOKERJACK_OUT_OF_LINE [[gnu::noinline]]
/// The same, for a step that simulated play seldom or never takes.
#define JOKERJACK_RARE [[gnu::noinline, gnu::cold]]
/// Tells the compiler of something that always holds.
#define JOKERJACK_ASSUME(fact) ((fact) ? void() : __builtin_unreachable())
#else
#define JOKERJACK_ASSUME(fact) assert(fact)
#define JOKERJACK_FLATTEN
#define JOKERJACK_OUT_OF_LINE
#define JOKERJACK_RARE
#endif
