#include <istream>
#include <ostream>

#include "commands.hpp"
#include "jokerjack/game/profile_words.hpp"
#include "jokerjack/platform/system.hpp"
#include "jokerjack/storage/data_directory.hpp"
#include "jokerjack/text/unicode.hpp"
#include "prose.hpp"

namespace jokerjack::terminal {
namespace {

class ProfilesCommand {
public:
    explicit ProfilesCommand(const Invocation& call)
        : call_(call), words_(call.flags.profile_words), directory_(path_of(*call.flags.data_directory)) {}

    int run() {
        const std::string action = words_.empty() ? "list" : text::normalise(words_.front());
        if (action == "list") return list_all();
        if (action == "make") return make();
        if (action == "rename") return rename();
        if (action == "export") return export_file();
        if (action == "import") return import_file();
        if (action == "delete") return remove();
        throw UserError("profiles can list, make, rename, export, import or delete, but not " + text::quote(action));
    }

private:
    void expect_words(std::size_t least, std::size_t most, const std::string& form) const {
        if (words_.size() < least || words_.size() > most)
            throw UserError("write it as: profiles " + form + " (a name with spaces needs quotes)");
    }

    /// The line of [cli.profiles], which has the profile's name in quotes.
    [[nodiscard]] std::string about(const std::string& name, std::string_view key, text::Arguments more = {}) const {
        more.emplace_back("name", text::quote(name));
        return call_.words()(text::key("cli.profiles", key), more).plain();
    }

    /// With --json every action prints the profiles as they now are, and whatever it adds.
    int report(const std::string& sentence, storage::Json json = storage::Json::object()) const {
        if (call_.flags.json) {
            call_.print(json.add("profiles", profiles_json()));
        } else {
            call_.streams.out << sentence << '\n';
        }
        return 0;
    }

    [[nodiscard]] storage::Json profiles_json() const {
        const storage::Profiles& all = directory_.profiles();
        return storage::Json::list(
            all.list(), [&, last = all.last_used().number](const storage::ProfileEntry& profile) {
                const storage::ProfileSummary summary = all.summary(profile.number);
                storage::Json json{{"name", profile.name},
                                   {"folder", utf8(all.folder(profile.number))},
                                   {"last_used", profile.number == last}};
                if (!summary.fault.empty()) return json.add("error", summary.fault);
                if (summary.ante) json.add("ante", *summary.ante);
                return json.add("runs", summary.runs).add("wins", summary.wins).add("bankroll", summary.bankroll);
            });
    }

    [[nodiscard]] std::string described(const storage::ProfileEntry& profile) const {
        const storage::ProfileSummary summary = directory_.profiles().summary(profile.number);
        return summary.fault.empty() ? game::describe_profile(summary, call_.words()).plain() : summary.fault;
    }

    [[nodiscard]] int list_all() const {
        expect_words(0, 1, "list");
        const int last = directory_.profiles().last_used().number;
        std::vector<std::string> lines;
        for (const storage::ProfileEntry& profile : directory_.profiles().list()) {
            const RichText name = profile.number == last
                                      ? call_.words()("cli.profiles.opens-next", {{"name", profile.name}})
                                      : profile.name;
            lines.push_back(labelled(name, described(profile), call_.words()).plain());
        }
        return report(text::join(lines, "\n"));
    }

    int make() {
        expect_words(2, 2, "make NAME");
        const std::string name = directory_.claim_profiles().make(words_[1]).name;
        return report(about(name, "made"), {{"name", name}});
    }

    int rename() {
        expect_words(3, 3, "rename NAME NEW-NAME");
        storage::Profiles& all = directory_.claim_profiles();
        const storage::ProfileEntry before = all.named(words_[1]);
        all.rename(before.number, words_[2]);
        const std::string name = all.numbered(before.number).name;
        return report(about(name, "renamed", {{"before", text::quote(before.name)}}), {{"name", name}});
    }

    int export_file() {
        expect_words(2, 3, "export NAME [FILE]");
        if (words_.size() == 3 && words_[2].empty()) throw UserError("the name of the file is empty");
        storage::Profiles& all = directory_.claim_profiles();
        const storage::ProfileEntry profile = all.named(words_[1]);
        const auto [file, left_out] =
            all.export_file(profile.number, words_.size() == 3 ? std::optional(path_of(words_[2])) : std::nullopt);
        for (const std::string& cause : left_out)
            call_.streams.error << "jokerjack-cli: a past run is left out: " << cause << '\n';
        return report(about(profile.name, "exported", {{"file", utf8(file)}}),
                      {{"name", profile.name}, {"file", utf8(file)}, {"runs_left_out", left_out.size()}});
    }

    int import_file() {
        expect_words(2, 3, "import FILE [NAME]");
        const storage::ProfileEntry profile = directory_.claim_profiles().import_file(
            path_of(words_[1]), words_.size() == 3 ? std::optional(words_[2]) : std::nullopt);
        return report(about(profile.name, "imported", {{"summary", described(profile)}}), {{"name", profile.name}});
    }

    int remove() {
        expect_words(2, 2, "delete NAME [--yes]");
        storage::Profiles& all = directory_.claim_profiles();
        const storage::ProfileEntry profile = all.named(words_[1]);
        if (!call_.flags.yes && !player_agrees_to_delete(profile)) throw UserError(about(profile.name, "kept"));
        if (const std::string leftovers = all.remove(profile.number); !leftovers.empty())
            call_.streams.error << "jokerjack-cli: some of its files remain: " << leftovers << '\n';
        return report(about(profile.name, "deleted"), {{"name", profile.name}});
    }

    [[nodiscard]] bool player_agrees_to_delete(const storage::ProfileEntry& profile) const {
        (call_.flags.json ? call_.streams.error : call_.streams.out)
            << labelled(profile.name, described(profile), call_.words()).plain() << '\n'
            << about(profile.name, "delete") << '\n'
            << std::flush;
        std::array<char, 80> line{};
        call_.streams.in.getline(line.data(), std::ssize(line));
        const std::string answer = text::normalise(line.data());
        return answer == "yes" || answer == "y";
    }

    const Invocation& call_;
    const std::vector<std::string>& words_;
    storage::DataDirectory directory_;
};

}  // namespace

int manage_profiles(const Invocation& call) {
    if (call.flags.data_directory.value_or("").empty())
        throw UserError("profiles needs --data-dir DIR. The window's is " + utf8(platform::default_data_directory()));
    return ProfilesCommand(call).run();
}

}  // namespace jokerjack::terminal
