#include "jokerjack/text/width.hpp"

#include <unicode/uchar.h>

#include "jokerjack/text/unicode.hpp"

namespace jokerjack::text {

std::size_t width_in_cells(std::string_view text) {
    std::size_t cells = 0;
    for (const char32_t character : decode(compose(text))) {
        const auto code = static_cast<UChar32>(character);
        if ((U_GET_GC_MASK(code) & (U_GC_MN_MASK | U_GC_ME_MASK | U_GC_CF_MASK)) != 0) continue;
        const int width = u_getIntPropertyValue(code, UCHAR_EAST_ASIAN_WIDTH);
        cells += width == U_EA_WIDE || width == U_EA_FULLWIDTH ? 2 : 1;
    }
    return cells;
}

}  // namespace jokerjack::text
