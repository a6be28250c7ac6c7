#if __has_include(<catch2/catch_session.hpp>)
#include <catch2/catch_session.hpp>
using Catch::Clara::Opt;
#else
#define CATCH_CONFIG_RUNNER
#include <catch2/catch.hpp>
using Catch::clara::Opt;
#endif

#include "support/options.hpp"

int main(int argc, char** argv) {
  auto& options = tailbound::testing::options();
  Catch::Session session;
  session.cli(session.cli() |
              Opt(options.seed, "integer")["--seed"]("seed of the random inputs (default 1)") |
              Opt(options.effort, "factor")["--effort"]("scales the number of trials (default 1)"));
  return session.run(argc, argv);
}
