// The stress command. See docs/guide/property_tests.md.
#include <CLI/CLI.hpp>
#include <iostream>
#include <thread>

#include "stress/campaign.hpp"

int main(int argc, char** argv) try {
  tailbound::testing::Plan plan{.threads = std::max(1U, std::thread::hardware_concurrency())};
  CLI::App app("Checks every function on hard inputs: none may be unsafe, loose or slow.");
  app.option_defaults()->always_capture_default();
  app.add_option("--inputs", plan.inputs, "How many answers to check")->check(CLI::NonNegativeNumber);
  app.add_option("--seed", plan.seed, "Chooses the inputs");
  app.add_option("--threads", plan.threads)->check(CLI::Range(1, 1024));
  app.add_option("--function", plan.functions, "A regular expression for the names of the functions");
  app.add_option("--block", plan.block, "Runs only the block that a report names");
  app.add_option("--slow", plan.slow_seconds, "The most CPU seconds that one call may take")
      ->check(CLI::PositiveNumber);
  app.add_flag("--show-undecided", plan.show_undecided,
               "Prints the calls that MPFR can neither confirm nor refute");
  CLI11_PARSE(app, argc, argv);
  return run(plan) ? 0 : 1;
} catch (const std::exception& error) {
  std::cerr << "error: " << error.what() << '\n';
  return 2;
}
