#pragma once

#include <stop_token>

namespace jokerjack::test {

/// The token of work that has already been cancelled.
inline std::stop_token stopped() {
    static std::stop_source source;
    source.request_stop();
    return source.get_token();
}

}  // namespace jokerjack::test
