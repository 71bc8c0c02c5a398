#pragma once

#include <cstdlib>
inline double tune_env(const char* n, double d) {
    const char* v = std::getenv(n);
    return v ? std::atof(v) : d;
}
#define TUNE(name, d) const double name = tune_env(#name, d)
