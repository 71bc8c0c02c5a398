#include "jokerjack/synth/notation.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <sstream>
#include <stdexcept>
#include <string>

namespace jokerjack::synth {
namespace {

struct Word {
    std::string text;
    double beat;
    double length;
};

std::vector<std::string> split_at(std::string_view text, char separator) {
    std::istringstream stream{std::string(text)};
    std::vector<std::string> pieces;
    for (std::string piece; std::getline(stream, piece, separator);) {
        if (!piece.empty()) pieces.push_back(piece);
    }
    return pieces;
}

/// Gives each word its place in time, with holds joined to the word before.
std::vector<Word> read_words(std::string_view text) {
    std::vector<Word> words;
    double beat = 0;
    for (const std::string& bar : split_at(text, '|')) {
        const std::vector<std::string> steps = split_at(bar, ' ');
        if (steps.empty() || 16 % steps.size() != 0) throw std::invalid_argument("miscounted bar: " + bar);
        const double length = beats_per_bar / static_cast<double>(steps.size());
        for (const std::string& step : steps) {
            if (step == "-" && !words.empty()) {
                words.back().length += length;
            } else {
                words.push_back({step, beat, length});
            }
            beat += length;
        }
    }
    if (words.empty()) throw std::invalid_argument("no bars");
    return words;
}

/// Splits "F#m7" into semitones above C (6) and the rest ("m7").
std::pair<int, std::string> read_root(const std::string& name) {
    const std::size_t letter = std::string_view("C D EF G A B").find(name[0]);
    if (letter == std::string_view::npos) throw std::invalid_argument("not a note: " + name);
    const int accidental = static_cast<int>(name[1] == '#') - static_cast<int>(name[1] == 'b');
    return {static_cast<int>(letter) + accidental, name.substr(accidental == 0 ? 1 : 2)};
}

/// Folding every chord into the same octave makes the voices move by small steps, as a player's would.
std::array<int, 3> voice_chord(const std::string& name) {
    static const std::map<std::string, std::array<int, 3>> shapes{
        {"", {0, 4, 7}},   {"m", {0, 3, 7}},   {"6", {4, 7, 9}},     {"m6", {3, 7, 9}},  {"maj7", {4, 7, 11}},
        {"7", {4, 7, 10}}, {"m7", {3, 7, 10}}, {"m7b5", {3, 6, 10}}, {"dim7", {3, 6, 9}}};
    constexpr int lowest = 54;
    const auto [root, quality] = read_root(name);
    if (!shapes.contains(quality)) throw std::invalid_argument("not a chord: " + name);
    std::array<int, 3> pitches = shapes.at(quality);
    for (int& pitch : pitches) pitch = lowest + (60 + root + pitch - lowest) % 12;
    return pitches;
}

}  // namespace

Line read_line(std::string_view text) {
    Line line;
    for (const Word& word : read_words(text)) {
        line.beats = word.beat + word.length;
        if (word.text == "x" || word.text == "o") {
            line.notes.push_back({word.beat, word.length, 60, word.text == "x" ? 1 : 0.6});
        } else if (word.text != ".") {
            for (const std::string& name : split_at(word.text, '+')) {
                const auto [root, octave] = read_root(name);
                line.notes.push_back({word.beat, word.length, root + 12 * (std::stoi(octave) + 1), 1});
            }
        }
    }
    return line;
}

Line accompany(std::string_view chart, std::string_view rhythm) {
    const std::vector<Word> chords = read_words(chart);
    const Line pattern = read_line(rhythm);
    Line line{{}, chords.back().beat + chords.back().length};
    for (int repeat = 0; repeat * pattern.beats < line.beats; ++repeat) {
        for (const Note& hit : pattern.notes) {
            const double beat = repeat * pattern.beats + hit.beat;
            const Word& chord = *(std::ranges::upper_bound(chords, beat, {}, &Word::beat) - 1);
            for (const int pitch : voice_chord(chord.text)) line.notes.push_back({beat, hit.length, pitch, hit.force});
        }
    }
    return line;
}

}  // namespace jokerjack::synth
