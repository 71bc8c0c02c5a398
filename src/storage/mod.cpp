#include "jokerjack/storage/mod.hpp"

#include <algorithm>

#include "item_file.hpp"
#include "jokerjack/platform/files.hpp"
#include "jokerjack/storage/count_file.hpp"
#include "jokerjack/storage/placeholders.hpp"
#include "jokerjack/text/unicode.hpp"
#include "language_file.hpp"
#include "mod_folder.hpp"
#include "mod_manifest.hpp"
#include "mod_picture.hpp"
#include "mod_references.hpp"
#include "mod_words.hpp"

namespace jokerjack::storage {
namespace {

using Placeholders = std::vector<std::string_view>;

/// The keys that only a mod's items have. They are kept out of the rules, and so out of a replay's signature.
constexpr auto presentation_keys = ids("name", "description", "picture");
/// The same, for dealers and bosses.
constexpr auto character_keys = ids("name", "description", "picture", "portrait", "lines");
constexpr auto fixed_kinds = ids("run", "pack", "stake");
/// Bosses share a folder of emblems with these.
constexpr auto other_emblems = ids("small", "big", "won", "lost", "run", "thirty", "duel", "casino");
constexpr EnumMap<ModItem, std::string_view> word_groups{
    {"joker", "boss", "trick", "perk", "starting-deck", "table", "dealer", "favour", "challenge"}};

bool is_character(ModItem kind) {
    return kind == ModItem::Boss || kind == ModItem::Dealer;
}

/// Dealers and bosses share their ids, since portraits and lines go by the id alone.
std::vector<ModItem> kinds_sharing_ids_with(ModItem kind) {
    return is_character(kind) ? std::vector{ModItem::Boss, ModItem::Dealer} : std::vector{kind};
}

bool has_id(const Mod& mod, ModItem kind, const std::string& id) {
    return std::ranges::any_of(kinds_sharing_ids_with(kind),
                               [&](ModItem sharer) { return mod.ids[sharer].contains(id); });
}

/// What the window calls an item's `picture`.
std::string picture_name(ModItem kind, const std::string& id) {
    if (kind == ModItem::Boss) return boss_emblem(id);
    if (kind == ModItem::Dealer) return "portraits/" + id + "/figure";
    return std::string(name_of(kind)) + "s/" + id;
}

Placeholders names_of_figures(const RuleChanges& changes, std::span<const Clause> clauses = {}) {
    Placeholders names;
    for (const Figure& figure : figures_of(changes, clauses)) {
        if (std::ranges::count(names, figure.name) == 0) names.push_back(figure.name);
    }
    for (const Fact fact : wanted_by(clauses)) names.push_back(name_of(fact));
    return names;
}

Placeholders trick_placeholders(const TrickSpec& trick) {
    Placeholders names = names_of_figures(trick.rule_changes);
    const TrickDetail detail = traits(trick.effect).detail;
    if (detail == TrickDetail::Enhancement || detail == TrickDetail::Finish) names.emplace_back("bonus");
    if (detail == TrickDetail::Rank) names.emplace_back("rank");
    if (trick.amount != 0) names.emplace_back("amount");
    return names;
}

Placeholders favour_placeholders(const FavourSpec& favour) {
    Placeholders names;
    for (const Figure& figure : figures_of(favour)) names.push_back(figure.name);
    if (favour.finish != Finish::None) names.insert(names.end(), {"finish", "bonus"});
    return names;
}

Placeholders usual_placeholders() {
    Placeholders names = clause_placeholders();
    names.insert(names.end(), {"rank", "bonus", "cards", "jokers", "tricks"});
    names.insert(names.end(), {"money", "levels", "finish", "removals", "prizes", "picks"});
    for (const Option& option : options_for(Mode::Run)) names.push_back(option.key);
    return names;
}

/// Whether it is laid out like the files in resources/tables.
bool is_table_file(const Node& file) {
    const auto is_option = [](const Node& entry) {
        return entry.kind == Node::Kind::Value &&
               (entry.key == "mode" || find_option(Mode::Run, entry.key) != nullptr ||
                find_option(Mode::Classic, entry.key) != nullptr);
    };
    const auto is_item = [](const Node& entry) { return from_name<ModItem>(entry.key).has_value(); };
    return std::ranges::any_of(file.children, is_option) && std::ranges::none_of(file.children, is_item);
}

/// "High Rollers.toml" has the id "high-rollers". Empty if the name will not make one.
std::string id_from_file_name(const Path& file) {
    const std::string id = text::join(text::split(text::normalise(utf8(file.stem())), U" _."), "-");
    return id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") == std::string::npos ? id : "";
}

class ModReader {
public:
    ModReader(const Path& folder, const Resources& loaded, Scrutiny scrutiny, Problems& problems)
        : loaded_(loaded), scrutiny_(scrutiny), problems_(problems), mod_{mod_name(folder), folder} {
        for (const auto& other : loaded.mods()) {
            if (is_this_mod(*other)) continue;
            earlier_bytes_ += other->toml_bytes;
            for (const auto& ids : other->ids.values) items_ += ids.size();
        }
    }

    /// Empty once the mods have more text than a save could carry.
    std::optional<Node> parse(const Path& path) {
        std::optional<Node> file;
        if (is_past_the_limits()) return file;
        problems_.attempt(path, [&] {
            const std::string bytes = platform::read_file(path, toml_size_limit);
            mod_.toml_bytes += bytes.size();
            Node parsed = parse_toml(bytes, utf8(path), problems_);
            // No save carries a language.
            if (is_language_file(parsed)) mod_.toml_bytes -= bytes.size();
            if (is_past_the_limits()) {
                throw UserError("takes the mods past their limit of " + std::to_string(mod_limits::toml_bytes / 1024) +
                                " KiB of TOML in all");
            }
            file = std::move(parsed);
        });
        return file;
    }

    void read(Node file) {
        take_manifest(file);
        if (is_language_file(file)) return add_language(std::move(file));
        if (is_count_file(file)) return add_count(file);
        if (is_table_file(file)) return read_table_file(file);
        Node rules{.file = file.file};
        Node addable = file;
        std::erase_if(addable.children, [&](const Node& entry) {
            if (std::ranges::count(fixed_kinds, entry.key) == 0) return false;
            problems_.add(entry, "a mod cannot set " + text::quote(entry.key) + "; it adds to " +
                                     text::join(names_of<ModItem>, ", "));
            return true;
        });
        Form form(addable, problems_, names_of<ModItem>);
        for (const ModItem kind : all<ModItem>()) {
            Node items{.kind = Node::Kind::List, .key = std::string(name_of(kind)), .file = file.file};
            form.each(name_of(kind), [&](const Node& item) {
                read_item(kind, item);
                std::erase_if(items.children.emplace_back(item).children,
                              [](const Node& entry) { return std::ranges::count(character_keys, entry.key) > 0; });
            });
            if (kind != ModItem::Table && !items.children.empty()) rules.children.push_back(std::move(items));
        }
        if (!rules.children.empty()) mod_.content_files.push_back(std::move(rules));
    }

    /// With `is_whole` false only one of its files has been read, which may be the manifest.
    Mod finish(bool is_whole = true) {
        if (scrutiny_ == Scrutiny::Full) check_languages();
        references_.check(mod_, loaded_, problems_);
        const bool is_empty = mod_.ids == decltype(mod_.ids){} && mod_.languages.empty() && mod_.counts.empty();
        if (problems_.faults() == 0 && is_empty && (is_whole || !has_manifest_)) {
            problems_.add({utf8(mod_.folder), 0, "adds nothing: it has no " + text::join(names_of<ModItem>, ", ")});
        }
        mod_.signature = digest(Json::list(mod_.content_files, [](const Node& file) { return Json(file); }).text());
        return std::move(mod_);
    }

private:
    /// A mod that is being checked may also have been loaded.
    [[nodiscard]] bool is_this_mod(const Mod& other) const {
        return other.name == mod_.name && resolved(other.folder) == resolved(mod_.folder);
    }

    [[nodiscard]] bool is_past_the_limits() const {
        return earlier_bytes_ + mod_.toml_bytes > mod_limits::toml_bytes ||
               mod_.languages.size() > mod_limits::languages;
    }

    void take_manifest(Node& file) {
        const auto is_loose = [&](std::string_view key) { return file.find(key) != nullptr; };
        if (std::ranges::any_of(ids("author", "version"), is_loose)) {
            problems_.add(file[is_loose("author") ? "author" : "version"],
                          "write the mod's name, author and version under [mod]");
            std::erase_if(file.children, [](const Node& entry) { return entry.kind == Node::Kind::Value; });
        }
        const Node* table = file.find(manifest_key);
        if (table == nullptr) return;
        if (std::exchange(has_manifest_, true)) problems_.add(*table, "the mod already has a [mod] in another file");
        mod_.manifest = read_manifest(*table, problems_);
        std::erase_if(file.children, [](const Node& entry) { return entry.key == manifest_key; });
    }

    void add_count(const Node& file) {
        const std::string id = id_from_file_name(path_of(*file.file));
        const auto has_it = [&](const Mod& mod) { return std::ranges::count(mod.counts, id, &CountSystem::id) > 0; };
        const auto other_has_it = [&](const auto& other) { return has_it(*other) && !is_this_mod(*other); };
        problems_.attempt([&] {
            if (id.empty()) file.fail("a counting system's id is its file's name, so use only a-z, 0-9 and hyphens");
            if (std::ranges::count(shipped_count_ids, id) > 0 || has_it(mod_) ||
                std::ranges::any_of(loaded_.mods(), other_has_it))
                file.fail("there is already a counting system called " + text::quote(id) + ", so rename the file");
            mod_.counts.push_back(read_count_file(file, id));
        });
    }

    void add_language(Node file) {
        ModLanguage language = read_language(std::move(file), problems_);
        const Node& header = language.file["language"];
        if (const std::string owner = owner_of(language.locale); !owner.empty()) {
            problems_.add(header["locale"],
                          "the locale " + text::quote(language.locale.tag) + " is already taken by " + owner);
        }
        if (mod_.languages.size() == mod_limits::languages)
            problems_.add(header, "a mod adds at most " + std::to_string(mod_limits::languages) + " languages");
        mod_.languages.push_back(std::move(language));
    }

    [[nodiscard]] std::string owner_of(const Locale& locale) const {
        if (locale.tag.empty()) return {};
        if (from_name<Language>(locale.tag)) return "the game";
        if (std::ranges::count(mod_.languages, locale, &ModLanguage::locale) > 0) return "this mod";
        const Mod* other = find_language(loaded_, locale).mod;
        return other == nullptr || is_this_mod(*other) ? "" : "the mod " + text::quote(other->name);
    }

    /// Last, since a language may translate the mod's own items.
    void check_languages() {
        if (mod_.languages.empty()) return;
        text::Catalog english = english_to_translate(loaded_);
        for (const Catalogs* own : {&mod_.words, &mod_.lines})
            english.patterns.insert((*own)[Language::English].patterns.begin(),
                                    (*own)[Language::English].patterns.end());
        for (const ModLanguage& language : mod_.languages) check_lines(language.file, english, problems_);
    }

    /// A table file is a `[[table]]` whose id is the file's name, unless it gives one.
    void read_table_file(Node file) {
        if (const Node* format = file.find("format"))
            problems_.attempt([&] { static_cast<void>(format->whole(1, table_format)); });
        std::erase_if(file.children, [](const Node& entry) { return entry.key == "format"; });
        const std::string id = id_from_file_name(path_of(*file.file));
        if (file.find("id") == nullptr && !id.empty()) {
            file.children.push_back({.kind = Node::Kind::Value, .key = "id", .value = id, .file = file.file});
        }
        problems_.attempt([&] { read_item(ModItem::Table, file); });
    }

    void read_item(ModItem kind, const Node& item) {
        if (++items_ == mod_limits::items + 1) {
            item.fail("the mods add more than " + std::to_string(mod_limits::items) + " items in all");
        }
        if (item.kind != Node::Kind::Table) item.fail("write each item under [[" + item.key + "]]");
        Placeholders placeholders;
        const bool sound = problems_.attempt([&] { placeholders = read_rules(kind, item); });
        // A faulty rule might have supplied any of the usual ones.
        if (!sound) placeholders = usual_placeholders();
        if (kind != ModItem::Table) placeholders.emplace_back("effect");

        std::string id;
        problems_.attempt([&] { id = claim_id(kind, item); });
        const Translations name = read_name(item.find("name"), id, problems_);
        const Translations description = read_description(item.find("description"), placeholders, problems_);
        for (const Language language : all<Language>()) {
            auto& patterns = mod_.words[language].patterns;
            patterns[text::key(word_groups[kind], id, "name")] = name[language];
            patterns[text::key(word_groups[kind], id, "description")] = description[language];
        }
        if (kind == ModItem::Table) mod_.tables.push_back({id, name[Language::English], table_rules_});
        if (is_character(kind)) read_presence(kind, item, id);
        if (const Node* picture = item.find("picture"))
            mod_.pictures[picture_name(kind, id)] = read_picture(*picture, mod_.folder, scrutiny_);
    }

    /// How a dealer or boss looks and speaks across the table.
    void read_presence(ModItem kind, const Node& item, const std::string& id) {
        const Node* lines = item.find("lines");
        const Node* portrait = item.find("portrait");
        if (is_of_the_staff(id) && (lines != nullptr || portrait != nullptr)) {
            return problems_.add(item["id"],
                                 "the game has a portrait called " + text::quote(id) + ", so choose another id");
        }
        if (lines != nullptr) problems_.attempt([&] { read_lines(*lines, id, mod_.lines, problems_); });
        if (portrait == nullptr) return;
        if (kind == ModItem::Dealer && item.find("picture") != nullptr)
            problems_.add(*portrait, "a dealer's 'picture' is the portrait, so give only one of the two");
        read_portrait(*portrait, id, mod_, scrutiny_, problems_);
    }

    /// Returns what the item's description may refer to.
    Placeholders read_rules(ModItem kind, const Node& item) {
        switch (kind) {
            case ModItem::Joker: {
                const JokerSpec joker = read_joker(item, problems_, presentation_keys);
                return names_of_figures(joker.rule_changes, joker.clauses);
            }
            case ModItem::Boss:
            case ModItem::Dealer: {
                const auto read_spec = kind == ModItem::Boss ? read_boss : read_dealer;
                const DealerSpec dealer = read_spec(item, problems_, character_keys);
                return names_of_figures(dealer.rule_changes, dealer.clauses);
            }
            case ModItem::Favour: return favour_placeholders(read_favour(item, problems_, presentation_keys));
            case ModItem::Trick: return trick_placeholders(read_trick(item, problems_, presentation_keys));
            case ModItem::Perk: {
                const PerkSpec perk = read_perk(item, problems_, presentation_keys);
                if (!perk.needs.empty()) references_.note_need(perk.id, item["needs"]);
                return names_of_figures(perk.rule_changes);
            }
            case ModItem::Deck: {
                const DeckSpec deck = read_starting_deck(item, problems_, presentation_keys);
                Placeholders names = names_of_figures(deck.rule_changes);
                names.emplace_back("cards");
                if (!deck.jokers.empty()) {
                    names.emplace_back("jokers");
                    references_.note(ModItem::Joker, item.items("jokers"));
                }
                if (!deck.tricks.empty()) {
                    names.emplace_back("tricks");
                    references_.note(ModItem::Trick, item.items("tricks"));
                }
                return names;
            }
            case ModItem::Challenge: {
                const ChallengeSpec challenge = read_challenge(item, problems_, presentation_keys);
                references_.note_challenge(item);
                return names_of_figures(challenge.rule_changes);
            }
            case ModItem::Table: break;
        }
        table_rules_ =
            read_options(item, loaded_.table_defaults(item), ids("id", "name", "description", "picture"), problems_);
        static_cast<void>(item["id"]);
        return {};
    }

    /// Empty if there is none, which is a problem of the item's rules.
    std::string claim_id(ModItem kind, const Node& item) {
        const Node* node = item.find("id");
        if (node == nullptr) return {};
        std::string id = node->id();
        if (id.size() > mod_limits::id_length) {
            node->fail("'id' is longer than " + std::to_string(mod_limits::id_length) + " characters");
        }
        const std::string owner = has_id(mod_, kind, id) ? "this mod" : owner_of(kind, id);
        mod_.ids[kind].insert(id);
        if (!owner.empty()) node->fail("the id " + text::quote(id) + " is already taken by " + owner);
        return id;
    }

    [[nodiscard]] std::string owner_of(ModItem kind, const std::string& id) const {
        for (const auto& other : loaded_.mods()) {
            if (has_id(*other, kind, id)) return is_this_mod(*other) ? "" : "the mod " + text::quote(other->name);
        }
        if (kind == ModItem::Boss && std::ranges::count(other_emblems, id) > 0) return "the game";
        if (kind == ModItem::Dealer && is_of_the_staff(id)) return "the game";
        const auto reserves_it = [&](ModItem sharer) { return is_reserved(sharer, id); };
        return std::ranges::any_of(kinds_sharing_ids_with(kind), reserves_it) ? "the game" : "";
    }

    /// What a later rulebook has added is not, since a mod may have had the id first.
    [[nodiscard]] bool is_reserved(ModItem kind, const std::string& id) const {
        // Every item of ours has a name, so most ids are settled without reading the content.
        if (!loaded_.catalog(Language::English).patterns.contains(text::key(word_groups[kind], id, "name")))
            return false;
        if (kind == ModItem::Table) return true;
        const auto is_original = [&](const Node& item) {
            return item["id"].text() == id && item.find("since") == nullptr;
        };
        return std::ranges::any_of(loaded_.shipped_files(), [&](const Node& file) {
            return std::ranges::any_of(file.items(name_of(kind)), is_original);
        });
    }

    const Resources& loaded_;
    Scrutiny scrutiny_;
    Problems& problems_;
    Mod mod_;
    ModReferences references_;
    TableRules table_rules_;  ///< Of the table being read.
    bool has_manifest_ = false;
    std::size_t earlier_bytes_ = 0;
    std::size_t items_ = 0;  ///< With those of earlier mods.
};

Mod check_one_file(const Path& path, const Resources& loaded, Problems& problems) {
    ModReader reader(path.has_parent_path() ? path.parent_path() : ".", loaded, Scrutiny::Full, problems);
    const std::optional<Node> file = reader.parse(path);
    if (!file) return {};
    const auto is_section = [](const Node& entry) {
        return !entry.children.empty() && entry.items()[0].kind == Node::Kind::Table;
    };
    if (is_count_file(*file)) {
        Mod count;
        problems.attempt([&] { count.counts.push_back(read_count_file(*file, utf8(path.stem()))); });
        return count;
    }
    const bool is_for_a_mod = std::ranges::any_of(file->children, is_section) ||
                              std::ranges::any_of(ids("id", "description", "picture"),
                                                  [&](std::string_view key) { return file->find(key) != nullptr; });
    if (is_for_a_mod) {
        reader.read(*file);
        return reader.finish(false);
    }
    // As --table reads it.
    Mod table;
    table.ids[ModItem::Table].insert(utf8(path.stem()));
    problems.attempt(path, [&] { read_table(*file, {}, loaded.table_defaults(*file), problems); });
    return table;
}

}  // namespace

void add_words(const Mod& mod, Language language, text::Catalog& catalog) {
    for (const auto& [key, pattern] : mod.words[language].patterns) catalog.patterns.insert_or_assign(key, pattern);
}

const Mod* mod_adding(const Resources& resources, ModItem kind, const std::string& id) {
    const auto found =
        std::ranges::find_if(resources.mods(), [&](const auto& mod) { return mod->ids[kind].contains(id); });
    return found == resources.mods().end() ? nullptr : found->get();
}

Mod read_mod(const Path& folder, const Resources& loaded, Scrutiny scrutiny, Problems& problems) {
    ModReader reader(folder, loaded, scrutiny, problems);
    for (const Path& path : toml_files_of(folder, problems)) {
        if (std::optional<Node> file = reader.parse(path)) reader.read(std::move(*file));
    }
    return reader.finish();
}

Mod check_path(const Path& path, const Resources& loaded, Problems& problems) {
    const std::filesystem::file_type kind = kind_of(resolved(path));
    if (kind == std::filesystem::file_type::directory) return read_mod(path, loaded, Scrutiny::Full, problems);
    if (kind == std::filesystem::file_type::regular) return check_one_file(path, loaded, problems);
    problems.add(
        {utf8(path), 0, platform::exists(path) ? "is not an ordinary file" : "there is no such file or folder"});
    return {};
}

}  // namespace jokerjack::storage
