# The parts of ICU that the game uses. ICU's own build would compile all of it, and twice: it makes its data with tools
# of its own. This takes the data that comes ready-made with the source instead.
cmake_minimum_required(VERSION 3.22)
project(IcuForJokerjack LANGUAGES CXX ASM)
set(CMAKE_CXX_STANDARD 17)
set(ICU_SOURCE "" CACHE PATH "ICU's source folder")

include_directories(${ICU_SOURCE}/common ${ICU_SOURCE}/i18n)
add_compile_definitions(U_STATIC_IMPLEMENTATION)

file(GLOB common ${ICU_SOURCE}/common/*.cpp)
list(FILTER common EXCLUDE REGEX "/(uidna|uts46|usprep|ushape)[^/]*$")
add_library(icuuc STATIC ${common})
target_compile_definitions(icuuc PRIVATE U_COMMON_IMPLEMENTATION UCONFIG_NO_LEGACY_CONVERSION=1)

# Numbers and plurals, with what they call.
file(GLOB i18n ${ICU_SOURCE}/i18n/*.cpp)
list(FILTER i18n INCLUDE REGEX "/(number_|units_|double-conversion|measunit|measure|formatted|fmtable|curr(pinf|unit)|\
dcfmtsym|dec(Context|Number)|displayoptions|listformatter|numsys|plur(rule|alranges)|standardplural|string_segment|\
ucln_in)[^/]*$")
add_library(icuin STATIC ${i18n})
target_compile_definitions(icuin PRIVATE U_I18N_IMPLEMENTATION)

file(GLOB WHOLE ${ICU_SOURCE}/data/in/icudt*l.dat)
set(OUTPUT ${PROJECT_BINARY_DIR}/data/data.S)
include(${PROJECT_SOURCE_DIR}/../../TrimIcuData.cmake)
add_library(icudt STATIC ${OUTPUT})

install(TARGETS icuuc icuin icudt)
install(DIRECTORY ${ICU_SOURCE}/common/unicode ${ICU_SOURCE}/i18n/unicode TYPE INCLUDE)
