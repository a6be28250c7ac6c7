// The commands and their flags. Those of the functions are made from the catalogue.
#include <CLI/CLI.hpp>
#include <algorithm>
#include <iostream>
#include <memory>
#include <new>
#include <tailbound/catalogue.hpp>

#include "batch.hpp"
#include "compare.hpp"
#include "data_file.hpp"
#include "engine/suggestion.hpp"
#include "flags.hpp"
#include "json_writer.hpp"
#include "number/text.hpp"
#include "simulate.hpp"

namespace tailbound::cli {
namespace {

using catalogue::Entry;
using catalogue::Kind;

/// Answers to the name with hyphens or with underscores.
CLI::App* add_command(CLI::App& parent, const std::string& name, const std::string& description) {
  CLI::App* command = parent.add_subcommand(with_hyphens(name), description);
  return with_hyphens(name) == name ? command : command->alias(name);
}

/// The flag's words are kept as text, so that numbers stay exact.
CLI::Option* add_flag(CLI::App& command, Flags& flags, const std::string& name, const std::string& help,
                      bool is_list = false) {
  const std::string spellings = "--" + with_hyphens(name) + (with_hyphens(name) == name ? "" : ",--" + name);
  CLI::Option* option =
      command.add_option(spellings, flags[name], help)->type_name(is_list ? "LIST" : "VALUE");
  return is_list ? option : option->expected(1)->allow_extra_args(false);
}

void add_parameters(CLI::App& command, Flags& flags, const Entry& entry) {
  for (const catalogue::Parameter& parameter : entry.parameters) {
    const bool is_list = parameter.kind == Kind::list || parameter.kind == Kind::matrix;
    if (parameter.kind != Kind::events) {
      const char* layout = !is_list ? "" : parameter.kind == Kind::list ? ", as in 1,2,3" : ", as in 1,0 0,1";
      add_flag(command, flags, std::string(parameter.name), allowed_values(parameter) + layout, is_list);
    }
    if (parameter.kind == Kind::delta)
      add_flag(command, flags, "log_delta", "ln(delta), in place of --delta");
    if (parameter.kind == Kind::events || parameter.with_events) {
      add_flag(command, flags, "events", "how many events a union bound covers (default 1)");
    }
  }
}

/// Returns the flag that names the file.
const CLI::Option* add_file_flags(CLI::App& command, DataFile& file) {
  command.get_option("--method")->default_val("kl")->force_callback();
  CLI::Option* path = command.add_option("--file", file.path,
                                         "CSV or one number a line, in place of --data; - is standard input");
  command.add_option("--column", file.column, "the header of the column to read")->needs(path);
  command.add_flag("--decimal-comma", file.decimal_comma, "the file writes one half as 0,5")->needs(path);
  return path;
}

void set_up_function(CLI::App& command, const Entry& entry) {
  const auto flags = std::make_shared<Flags>();
  add_parameters(command, *flags, entry);
  const auto file = std::make_shared<DataFile>();
  const CLI::Option* path = entry.name.starts_with("mean.") ? add_file_flags(command, *file) : nullptr;
  add_flag(command, *flags, "digits",
           "significant digits of the result, up to " + std::to_string(Digits::max));
  const CLI::Option* json = command.add_flag("--json")->description("print the result as JSON");
  command.footer(sentence(entry) +
                 (entry.requirement.empty() ? "" : "\nNeeds " + std::string(entry.requirement) + ".") +
                 "\nNumbers are exact: 0.05, 1/3, 1e-400, 2^-128. Derivation: " + entry.page);
  command.callback([flags, file, path, json, &entry] {
    const Reply reply =
        path != nullptr && *path ? answer_from_file(entry, *flags, *file) : answer(request_of(entry, *flags));
    if (*json) {
      std::cout << reply_json(reply) << '\n';
    } else {
      print_reply(std::cout, reply, *flags);
    }
  });
}

/// Only what is typed gets declared in full, which keeps the start quick. Help, and a word that is not known,
/// need the name of every family.
void add_functions(CLI::App& program, const std::string& first_word) {
  std::map<std::string, std::vector<const Entry*>> families;
  for (const Entry& entry : catalogue::entries())
    families[entry.name.substr(0, entry.name.find('.'))].push_back(&entry);
  const auto is_typed = [&](const std::string& name) {
    return with_hyphens(name) == with_hyphens(first_word);
  };
  const bool is_known =
      !program.get_subcommands([&](const CLI::App* command) { return is_typed(command->get_name()); })
           .empty() ||
      std::ranges::any_of(families, [&](const auto& family) { return is_typed(family.first); });
  for (const auto& [name, entries] : families) {
    if (is_known && !is_typed(name)) continue;
    const std::size_t prefix = name.size() + 1;
    std::string members;
    for (const Entry* entry : entries)
      members += (members.empty() ? "" : ", ") + with_hyphens(entry->name.substr(prefix));
    CLI::App* family = add_command(program, name, members)->group("Functions")->require_subcommand(1);
    family->preparse_callback([family, prefix, entries = entries](std::size_t /*remaining*/) {
      for (const Entry* entry : entries) {
        CLI::App* command = add_command(*family, entry->name.substr(prefix), entry->formula);
        command->preparse_callback(
            [command, entry](std::size_t /*remaining*/) { set_up_function(*command, *entry); });
      }
    });
  }
}

void add_simulate(CLI::App& program) {
  CLI::App& command =
      *program.add_subcommand("simulate", "Play a bandit policy, and compare its regret with the bound");
  const auto flags = std::make_shared<Flags>();
  add_flag(command, *flags, "policy", "etc, ucb or kl-ucb")->required();
  add_flag(command, *flags, "means", "the arms' means, as in 0.5,0.4", true)->required();
  add_flag(command, *flags, "rewards", "bernoulli (default) or gaussian");
  add_flag(command, *flags, "sigma", "the standard deviation of gaussian rewards (default 1)");
  add_flag(command, *flags, "exploration", "etc's trials of each arm (default: the best for each horizon)");
  add_flag(command, *flags, "horizon", "the longest horizon (default 10000)");
  add_flag(command, *flags, "points", "how many horizons, evenly spaced (default 10)");
  add_flag(command, *flags, "runs", "runs at each horizon (default 100)");
  add_flag(command, *flags, "seed", "fixes the rewards (default 0)");
  const CLI::Option* csv = command.add_flag("--csv")->description("print CSV in place of a table");
  const CLI::Option* quiet = command.add_flag("--quiet")->description("show no progress on standard error");
  command.callback(
      [=] { simulate(*flags, static_cast<bool>(*csv), std::cout, *quiet ? nullptr : &std::cerr); });
}

void add_compare(CLI::App& program) {
  CLI::App* command = program.add_subcommand("compare", "Rank the inequalities that apply to what you know");
  command->footer("Give what you know of a term, and two of --n, --epsilon and --delta. Numbers are exact.");
  const auto flags = std::make_shared<Flags>();
  for (const auto& [name, help] : std::initializer_list<std::pair<const char*, const char*>>{
           {"low", "no term is below this"},
           {"high", "no term is above this"},
           {"variance", "no term has a larger variance"},
           {"sigma", "the terms are sigma-subgaussian"},
           {"p", "the terms lie in [0, 1] and have this mean"},
           {"n", "the number of terms"},
           {"epsilon", "the deviation of their mean"},
           {"delta", "the probability of failure"},
           {"log_delta", "ln(delta), in place of --delta"},
           {"side", "upper, lower or both (default both)"},
           {"events", "how many events a union bound covers (default 1)"}}) {
    add_flag(*command, *flags, name, help);
  }
  const CLI::Option* json = command->add_flag("--json")->description("print the rows as JSON");
  command->callback([flags, json] {
    if (*json) {
      std::cout << comparison_json(compare(*flags)) << '\n';
    } else {
      print_comparison(std::cout, compare(*flags));
    }
  });
}

void add_commands(CLI::App& program) {
  add_compare(program);
  program.add_subcommand("batch", "Answer JSON requests from standard input, one a line")->callback([] {
    serve(std::cin, std::cout);
  });
  CLI::App* list = program.add_subcommand("list", "List every function");
  const CLI::Option* json =
      list->add_flag("--json")->description("with parameters, direction, page and theorem");
  list->callback([json] {
    if (*json) {
      std::cout << catalogue_json() << '\n';
    } else {
      print_catalogue(std::cout);
    }
  });
}

/// Names the first word that the innermost command did not know, with the nearest one that it does.
std::string explain(const CLI::App* program, const CLI::Error& error) {
  const CLI::App* command = program;
  std::string path = "tailbound";
  while (!command->get_subcommands().empty()) {
    command = command->get_subcommands().front();
    path += " " + command->get_name();
  }
  std::string message = error.what();
  if (const std::vector<std::string> unknown = command->remaining(); !unknown.empty()) {
    std::vector<std::string> names;
    for (const CLI::App* known : command->get_subcommands({})) names.push_back(known->get_name());
    for (const CLI::Option* known : command->get_options()) names.push_back("--" + known->get_single_name());
    const std::string word = unknown.front().substr(0, unknown.front().find('='));
    message = (word.starts_with("--") ? "unknown flag " : "unknown name ") + core::quoted(word) +
              core::suggestion(word, names);
  }
  return "error: " + message + "\nSee " + path + " --help.\n";
}

int run(int argc, char** argv) {
  CLI::App program("Certified concentration bounds: every result is on the safe side of the exact one.",
                   "tailbound");
  program.set_version_flag("--version", TAILBOUND_VERSION);
  program.failure_message(explain);
  add_commands(program);
  add_simulate(program);
  add_functions(program, argc > 1 ? argv[1] : "");
  program.require_subcommand(1);
  CLI11_PARSE(program, argc, argv);
  if (!std::cout.flush()) throw std::runtime_error("cannot write the output");
  return 0;
}

}  // namespace
}  // namespace tailbound::cli

int main(int argc, char** argv) {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  try {
    return tailbound::cli::run(argc, argv);
  } catch (const std::bad_alloc&) {
    std::cerr << "error: there is not enough memory\n";
  } catch (const std::exception& error) {
    std::cerr << "error: " << error.what() << '\n';
  }
  return 1;
}
