// Everything that takes data, at a usual size and at ten times it. Times are for one element, so the ratio
// that is printed is 1 if the work is linear, and 0.1 if it is quadratic.
#include <algorithm>
#include <cstdio>
#include <memory>
#include <sstream>
#include <stdexcept>
#include <tailbound/mean.hpp>
#include <tailbound/sequences.hpp>
#include <tailbound/solver.hpp>

#include "batch.hpp"
#include "column.hpp"
#include "decimals.hpp"
#include "harness.hpp"
#include "request.hpp"
#include "support/inputs.hpp"

namespace tailbound::benchmarks {
namespace {

using catalogue::Entry;
using catalogue::Kind;
using Job = std::function<void()>;

constexpr Range unit{0, 1};

void add_sizes(const std::string& work, std::size_t usual, const std::function<Job(std::size_t)>& prepare) {
  for (const std::size_t size : {usual, 10 * usual}) {
    add("growth/" + work, (size == usual ? "at " : "tailbound at ") + std::to_string(size), [=]() -> Pass {
      return [size, job = prepare(size)] {
        job();
        return size;
      };
    });
  }
}

/// Ones with this probability, and otherwise zeros.
std::vector<double> flips(double probability, std::size_t size) {
  std::vector<double> values = uniform(0, 1, 1, size);
  for (double& value : values) value = value < probability ? 1 : 0;
  return values;
}

void add_request(const std::string& work, std::size_t usual,
                 const std::function<cli::Request(std::size_t)>& make) {
  add_sizes(work, usual, [=](std::size_t size) { return [request = make(size)] { cli::answer(request); }; });
}

template <class Values>
cli::Field list_of(const std::string& name, const Values& values, std::size_t columns = 0) {
  cli::Field field{.name = name, .depth = columns == 0 ? 1 : 2, .columns = std::max<std::size_t>(columns, 1)};
  for (const auto& value : values) field.elements.add(value);
  return field;
}

cli::Request interval_request(std::string_view method, const cli::Field& data) {
  return {{"function", "mean.interval"},
          {"method", std::string(method)},
          data,
          {"low", 0.0},
          {"high", 1.0},
          {"delta", 0.05}};
}

void add_methods() {
  for (const std::string_view method : catalogue::find("mean.interval").parameters.front().choices) {
    add_request("mean.interval by " + std::string(method), 100'000, [method](std::size_t size) {
      return interval_request(
          method, list_of("data", method == "clopper_pearson" ? flips(0.3, size) : uniform(0, 1, 1, size)));
    });
  }
  add_request("mean.interval of unlike fractions", 3000, [](std::size_t size) {
    std::vector<std::string> fractions;
    for (std::size_t i = 1; i <= size; ++i) fractions.push_back("1/" + std::to_string(i));
    return interval_request("kl", list_of("data", fractions));
  });
  add_sizes("Summary", 100'000, [](std::size_t size) {
    return [values = uniform(0, 1, 1, size)] {
      Summary summary(unit);
      for (const double value : values) summary.add(value);
    };
  });
}

/// Typical arguments, with the lists repeated to this length.
cli::Request lengthened(const Entry& entry, std::size_t size) {
  const testing::Table table(entry, testing::Spread::ordinary, testing::seeded_chance(7), 1);
  const catalogue::Word* word = table.rows.at(0).data();
  cli::Request request{{"function", entry.name}};
  for (const catalogue::Parameter& parameter : entry.parameters) {
    const std::string name(parameter.name);
    if (parameter.kind == Kind::list || parameter.kind == Kind::matrix) {
      const catalogue::List& list = *word->list;
      std::vector<double> values(parameter.axis == 0 ? size * list.columns : list.size);
      for (std::size_t i = 0; i < values.size(); ++i) values[i] = list.values[i % list.size];
      request.push_back(list_of(name, values, parameter.kind == Kind::matrix ? list.columns : 0));
    } else if (parameter.kind == Kind::choice) {
      request.push_back({name, std::string(parameter.choices[word->count])});
    } else if (parameter.kind == Kind::real || parameter.kind == Kind::delta) {
      request.push_back({name, parameter.kind == Kind::delta ? 0.05 : word->real});
    } else {
      // A horizon must let every arm be tried.
      request.push_back({name, word->count * static_cast<std::int64_t>(name == "horizon" ? size : 1)});
    }
    word += parameter.words();
  }
  return request;
}

void add_functions_of_lists() {
  for (const Entry& entry : catalogue::entries()) {
    const bool takes_list =
        std::ranges::count(entry.parameters, Kind::list, &catalogue::Parameter::kind) != 0;
    if (!takes_list || entry.name.starts_with("mean.") || solver_of(entry) != nullptr) continue;
    add_request(entry.name, 1000, [&entry](std::size_t size) { return lengthened(entry, size); });
    add_request(entry.name + " to 20 digits", 100, [&entry](std::size_t size) {
      cli::Request request = lengthened(entry, size);
      request.push_back({"digits", std::int64_t{20}});
      return request;
    });
  }
  add_request("linear.asymptotic_constant in 5 dimensions", 200, [](std::size_t size) {
    return cli::Request{{"function", "linear.asymptotic_constant"},
                        list_of("actions", uniform(-1, 1, 1, 5 * size), 5),
                        list_of("theta", uniform(-1, 1, 2, 5))};
  });
}

template <class Sequence>
void add_sequence(const std::string& name, const Sequence& empty) {
  using Source = std::pair<std::string, std::function<std::vector<double>(std::size_t)>>;
  for (const Source& source :
       {Source{"uniform values", [](std::size_t size) { return uniform(0, 1, 1, size); }},
        Source{"rare events", [](std::size_t size) { return flips(1e-3, size); }},
        Source{"nearly constant values", [](std::size_t size) { return uniform(0.3, 0.301, 1, size); }},
        Source{"zeros", [](std::size_t size) { return flips(0, size); }}}) {
    add_sizes(name + " sequence on " + source.first + ", read at every step", 10'000, [=](std::size_t size) {
      return [empty, values = source.second(size)] {
        Sequence sequence = empty;
        for (const double value : values) {
          sequence.add(value);
          (void)sequence.interval();
        }
      };
    });
  }
}

void add_file(int digits) {
  add_sizes("row of a file, with " + std::to_string(digits) + " digits", 50'000, [digits](std::size_t size) {
    const std::shared_ptr<std::FILE> file(std::tmpfile(), std::fclose);
    if (!file) throw std::runtime_error("cannot make a temporary file");
    std::fputs("id,score\n", file.get());
    for (const double value : uniform(0, 1, 1, size)) std::fprintf(file.get(), "7,%.*f\n", digits, value);
    std::fflush(file.get());
    return [file] {
      cli::Decimals decimals({Rational(0), Rational(1)}, '.', false);
      std::rewind(file.get());
      cli::read_column("/dev/fd/" + std::to_string(fileno(file.get())), "score",
                       [&](std::string_view cell) { decimals.add_to_totals(cell); });
    };
  });
}

void add_batch(const std::string& work, const std::function<void(std::ostream&, std::size_t)>& write) {
  add_sizes(work, 10'000, [write](std::size_t size) {
    std::ostringstream lines;
    write(lines, size);
    return [text = lines.str()] {
      std::istringstream requests(text);
      std::ostringstream replies;
      cli::serve(requests, replies);
      if (!replies.view().starts_with(R"({"value")")) throw std::runtime_error(replies.str());
    };
  });
}

const bool registered = on_start([] {
  add_methods();
  add_functions_of_lists();
  add_sequence("normal mixture", NormalMixtureSequence(unit, Delta{0.05}, Samples{1000}));
  add_sequence("empirical Bernstein", EmpiricalBernsteinSequence(unit, Delta{0.05}));
  add_sequence("betting", BettingSequence(unit, Delta{0.05}));
  add_file(6);
  add_file(30);
  add_batch("batch, a line", [](std::ostream& out, std::size_t size) {
    for (const double epsilon : uniform(0.001, 0.01, 1, size)) {
      out << R"({"function": "bennett.tail", "variance": 0.1, "max_deviation": 1, "n": 1e4, "epsilon": )"
          << epsilon << R"(, "side": "both"})" << '\n';
    }
  });
  add_batch("batch, an element of one line", [](std::ostream& out, std::size_t size) {
    out << R"({"function": "subgaussian.dependent_sum", "sigmas": [1)";
    for (const double sigma : uniform(0, 1, 1, size - 1)) out << ", " << sigma;
    out << "]}\n";
  });
});

}  // namespace
}  // namespace tailbound::benchmarks
