#include "jokerjack/storage/save.hpp"

#include "json_mutator.hpp"
#include "target.hpp"

void jokerjack::fuzz::take(std::string_view bytes) {
    using namespace storage;
    // Past the checksum, which would turn away every change that the fuzzer makes.
    const Save save = read_save_body(parse_json(bytes, "save.json"));
    must_read([&] { return read_save(write_save(save), "save.json"); });
    if (save.run) play_on(save.run->run, 12);
    if (save.sitting) play_on(save.sitting->table, 12);
}
