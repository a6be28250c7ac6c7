// A call neither depends on MPFR's global state nor changes it, on any thread, even when it throws.
#include <atomic>
#include <boost/multiprecision/mpfr.hpp>
#include <cstdlib>
#include <thread>

#include "support/jobs.hpp"
#include "support/testing.hpp"

namespace tailbound::testing {
namespace {

using BoostFloat = boost::multiprecision::mpfr_float;

std::vector<Job> all_jobs() { return draw_jobs(seed(), 4); }

std::vector<std::string> run_all(const std::vector<Job>& jobs, int digits) {
  std::vector<std::string> results;
  for (const Job& job : jobs) results.push_back(run(job, digits));
  return results;
}

struct MpfrState {
  mpfr_exp_t least_exponent = mpfr_get_emin();
  mpfr_exp_t greatest_exponent = mpfr_get_emax();
  mpfr_flags_t flags = mpfr_flags_save();
  mpfr_prec_t precision = mpfr_get_default_prec();
  mpfr_rnd_t rounding = mpfr_get_default_rounding_mode();
  unsigned boost_digits = BoostFloat::default_precision();

  bool operator==(const MpfrState&) const = default;

  void impose() const {
    mpfr_set_emin(least_exponent);
    mpfr_set_emax(greatest_exponent);
    mpfr_flags_restore(flags, MPFR_FLAGS_ALL);
    mpfr_set_default_prec(precision);
    mpfr_set_default_rounding_mode(rounding);
    BoostFloat::default_precision(boost_digits);
  }
};

/// Counts the blocks that GMP and MPFR take and do not give back while it lives.
class BlockCounter {
 public:
  BlockCounter() {
    mpfr_mp_memory_cleanup();
    mp_set_memory_functions([](std::size_t size) { return ++blocks, std::malloc(size); }, nullptr,
                            [](void* block, std::size_t /*size*/) { --blocks, std::free(block); });
  }
  ~BlockCounter() { mp_set_memory_functions(nullptr, nullptr, nullptr); }
  BlockCounter(const BlockCounter&) = delete;
  BlockCounter& operator=(const BlockCounter&) = delete;

  static inline std::atomic<long> blocks = 0;
};

}  // namespace

TEST_CASE("MPFR's state is left as found, and changes no result") {
  const MpfrState usual;
  for (const Job& job : all_jobs()) {
    const std::string expected = run(job, 25);
    for (const MpfrState& odd :
         {MpfrState{-20, 20, 0, 3, MPFR_RNDU, 2}, MpfrState{5, 9, MPFR_FLAGS_ALL, 999, MPFR_RNDZ, 300}}) {
      odd.impose();
      const std::string found = run(job, 25);
      const MpfrState left;
      usual.impose();
      CHECK(found == expected);
      INFO(expected);
      CHECK(left == odd);
    }
  }
}

TEST_CASE("threads at different precisions give the results of one thread") {
  REQUIRE(mpfr_buildopt_tls_p() != 0);
  const std::vector<Job> jobs = all_jobs();
  constexpr std::array digits{1, 8, 17, 20, 33, 50, 90, 140};
  std::array<std::vector<std::string>, digits.size()> found;
  {
    std::vector<std::jthread> threads;
    for (std::size_t i = 0; i < digits.size(); ++i) {
      threads.emplace_back([&, i] { found[i] = run_all(jobs, digits[i]); });
    }
  }
  for (std::size_t i = 0; i < digits.size(); ++i) {
    for (std::size_t j = 0; j < jobs.size(); ++j) CHECK(found[i][j] == run(jobs[j], digits[i]));
  }
}

TEST_CASE("a thread that ends leaves none of MPFR's caches behind") {
  const std::vector<Job> jobs = all_jobs();
  run_all(jobs, 30);  // Makes what lasts as long as the process.
  const BlockCounter counter;
  for (const Job& job : jobs) {
    const long before = BlockCounter::blocks;
    std::string result;
    std::jthread([&] { result = run(job, 30); }).join();
    INFO(result);
    CHECK(BlockCounter::blocks == before);
  }
}

}  // namespace tailbound::testing
