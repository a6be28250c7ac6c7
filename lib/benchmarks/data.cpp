// Summaries, betting, confidence sequences and files. Times are for one value, or for one byte of a file.
#include <unistd.h>

#include <filesystem>
#include <fstream>
#include <memory>
#include <numeric>
#include <tailbound/mean.hpp>
#include <tailbound/sequences.hpp>

#include "../cli/column.hpp"
#include "../cli/decimals.hpp"
#include "harness.hpp"

namespace tailbound::benchmarks {
namespace {

constexpr std::size_t million = 1'000'000;
constexpr Range unit{0, 1};

/// `use` takes all the values, and returns something that depends on them.
template <class Use>
void add_on_values(const std::string& work, const std::string& contender, const Use& use) {
  add("data/" + work, contender, [use]() -> Pass {
    return [use, values = uniform(0, 1, 1, million)] {
      [[maybe_unused]] const volatile double result = use(values);
      return values.size();
    };
  });
}

template <class Sequence>
void add_sequence(const std::string& name, const Sequence& empty) {
  add_on_values("sequence, read every 1000 steps", "tailbound " + name,
                [empty](const std::vector<double>& values) {
                  Sequence sequence = empty;
                  double ends = 0;
                  for (const double value : values) {
                    sequence.add(value);
                    if (sequence.count() % 1000 == 0) ends += sequence.interval().high.value();
                  }
                  return ends;
                });
}

struct ScratchFile {
  explicit ScratchFile(const std::string& name)
      : path(std::filesystem::temp_directory_path() /
             ("tailbound " + std::to_string(getpid()) + " " + name + ".csv")) {}
  std::filesystem::path path;
  ~ScratchFile() {
    std::error_code ignored;
    std::filesystem::remove(path, ignored);
  }
};

template <class WriteRow>
void add_file(const std::string& name, const std::string& header, const WriteRow& write_row) {
  add("data/byte of " + name, "tailbound", [=]() -> Pass {
    const auto file = std::make_shared<ScratchFile>(name);
    std::ofstream out(file->path);
    out << header << '\n';
    for (const double value : uniform(0, 1, 1, 2 * million)) write_row(out, value);
    return [file] {
      cli::Decimals decimals({Rational(0), Rational(1)}, '.', false);
      cli::read_column(file->path, "score", [&](std::string_view cell) { decimals.add_to_totals(cell); });
      return std::filesystem::file_size(file->path);
    };
  });
}

const bool registered = on_start([] {
  add_on_values("summary", "tailbound span", [](const std::vector<double>& values) {
    Summary summary(unit);
    summary.add(values);
    return static_cast<double>(summary.count());
  });
  add_on_values("summary", "tailbound one by one", [](const std::vector<double>& values) {
    Summary summary(unit);
    for (const double value : values) summary.add(value);
    return static_cast<double>(summary.count());
  });
  add_on_values("summary", "plain sum", [](const std::vector<double>& values) {
    return std::accumulate(values.begin(), values.end(), 0.0);
  });
  for (const auto& [name, method] :
       {std::pair{"kl", Method::kl}, {"dkw", Method::dkw}, {"betting", Method::betting}}) {
    add_on_values("mean.interval", std::string("tailbound ") + name,
                  [method = method](const std::vector<double>& values) {
                    return mean::interval(method, Data{values}, unit, Delta{0.05}).high.value();
                  });
  }
  add_sequence("normal mixture", NormalMixtureSequence(unit, Delta{0.05}, Samples{1000}));
  add_sequence("empirical Bernstein", EmpiricalBernsteinSequence(unit, Delta{0.05}));
  add_sequence("betting", BettingSequence(unit, Delta{0.05}));

  add_file("a table", "id,name,score", [](std::ostream& out, double value) {
    out << static_cast<int>(value * million) << ",\"Doe, J.\"," << value << '\n';
  });
  add_file("one column", "score", [](std::ostream& out, double value) { out << value << '\n'; });
  add_file("zeros and ones", "score",
           [](std::ostream& out, double value) { out << (value < 0.5 ? "0\n" : "1\n"); });
});

}  // namespace
}  // namespace tailbound::benchmarks
