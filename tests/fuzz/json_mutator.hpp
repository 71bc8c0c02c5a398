#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <random>
#include <string>
#include <string_view>

// Changing bytes at random nearly always breaks JSON, and so tries the parser and little else. Half of the
// mutations change the value of one key instead, which reaches the checks of a game's state.

// NOLINTBEGIN(readability-identifier-naming,misc-definitions-in-headers): libFuzzer's names, once in each program.
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t capacity);

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t capacity,
                                               unsigned seed) {
    constexpr std::array likely_values{"true",        "false",
                                       "0",           "1",
                                       "2",           "7",
                                       "21",          "1000000000",
                                       "\"\"",        "\"run\"",
                                       "\"idle\"",    "\"won\"",
                                       "\"playing\"", "\"insurance\"",
                                       "\"settled\"", "\"cash-out\"",
                                       "\"shop\"",    "\"lost\"",
                                       "\"boss\"",    "9223372036854775807"};
    std::minstd_rand random(seed);
    std::string json(data, data + size);
    const std::size_t colon = json.find("\":", random() % (size + 1));
    const std::size_t end = json.find_first_of(",{}[]", colon);
    if (random() % 2 == 0 || end == std::string::npos || end == colon + 2) {
        return LLVMFuzzerMutate(data, size, capacity);
    }
    json.replace(colon + 2, end - colon - 2, likely_values[random() % likely_values.size()]);
    json.resize(std::min(json.size(), capacity));
    std::ranges::copy(json, data);
    return json.size();
}
// NOLINTEND(readability-identifier-naming,misc-definitions-in-headers)
