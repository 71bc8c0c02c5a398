#pragma once

#include <cstdlib>
#include <map>
#include <string>
inline std::map<std::string, double>& tunes() {
    static std::map<std::string, double> all;
    return all;
}
inline double& tune_env(const char* n, double d) {
    const char* v = std::getenv(n);
    return tunes()[n] = v ? std::atof(v) : d;
}
#define TUNE(name, d) const double& name = tune_env(#name, d)
