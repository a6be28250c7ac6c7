// A call neither depends on MPFR's global state nor changes it, on any thread, even when it throws.
#include <atomic>
#include <boost/multiprecision/mpfr.hpp>
#include <cstdlib>
#include <sstream>
#include <tailbound/policies.hpp>
#include <tailbound/sequences.hpp>
#include <tailbound/tailbound.hpp>
#include <thread>
#include <tuple>

#include "support/inputs.hpp"
#include "support/testing.hpp"

namespace tailbound::testing {
namespace {

using BoostFloat = boost::multiprecision::mpfr_float;

/// Writes its results. Those that take no digits ignore them.
using Job = std::function<void(std::ostream&, Digits)>;

void add_catalogue_jobs(std::vector<Job>& jobs) {
  const Chance chance = seeded_chance(seed());
  for (const catalogue::Entry& entry : catalogue::entries()) {
    for (const Spread spread : {Spread::ordinary, Spread::extreme}) {
      const auto inputs = std::make_shared<Inputs>(draw(entry, spread, chance));
      jobs.emplace_back([&entry, inputs](std::ostream& out, Digits digits) {
        out << request_text(entry, inputs->words) << evaluate(entry, inputs->words.data())[0].count
            << evaluate(entry, inputs->arguments(), digits)[0];
      });
    }
  }
}

/// What the catalogue does not reach. Each has numbers beyond the exponents that the tests allow MPFR.
void add_other_jobs(std::vector<Job>& jobs) {
  static constexpr Range wide{0, 1e200};
  static const Delta tiny{1e-300};
  const auto follow = [&jobs](auto make) {
    jobs.emplace_back([make](std::ostream& out, Digits /*digits*/) {
      auto stream = make();
      for (int i = 1; i < 20; ++i) stream.add(1e199 / i);
      out << stream.interval();
      stream.add(-HUGE_VAL);
    });
  };
  follow([] { return NormalMixtureSequence(wide, tiny, Samples{100}); });
  follow([] { return EmpiricalBernsteinSequence(wide, tiny); });
  follow([] { return BettingSequence(wide, tiny); });
  jobs.insert(
      jobs.end(),
      {[](std::ostream& out, Digits /*digits*/) { out << UpperBound{1e-300} << LowerBound{1e300}; },
       [](std::ostream& out, Digits /*digits*/) {
         out << hoeffding(Exact<Range>{"1e400", "1/3"}).rate(Epsilon{1}, Side::upper);
       },
       [](std::ostream& out, Digits /*digits*/) {
         const std::vector<double> budgets{0.1, 1e-320, 1e300, 0.2, -1};
         std::vector<double> limits(budgets.size());
         out << refusal([&] { kl::lower_limit(Mean{1e-200}, Each<Budget>{budgets}, limits); }) << limits[1];
       },
       [](std::ostream& out, Digits digits) {
         const Inequality bound = chernoff([](auto l) { return expm1(l) - l; }, LambdaRange{-1e100, 1e100});
         out << bound.rate(Epsilon{1e-200}, Side::upper) << bound.rate(Epsilon{2}, Side::upper, digits);
         chernoff([](auto l) { return log(1e-100 - l); }, LambdaRange{0, 1});
       },
       [](std::ostream& out, Digits /*digits*/) {
         Summary summary(Exact<Range>{"1e-400", "1e200"});
         summary.add(std::vector{1e-100, 1e199, 1.0});
         out << summary.interval(Method::kl, tiny);
         summary.add(0.0);
       },
       [](std::ostream& out, Digits /*digits*/) {
         KlUcb policy(Arms{2});
         out << play(policy, Bandit::bernoulli({1e-300, 0.5}, 1), Horizon{30}).pseudo_regret;
       }});
}

std::vector<Job> all_jobs() {
  std::vector<Job> jobs;
  add_catalogue_jobs(jobs);
  add_other_jobs(jobs);
  return jobs;
}

std::string run(const Job& job, int digits) {
  std::ostringstream out;
  out.precision(17);
  const std::string error = refusal([&] { job(out, Digits{digits}); });
  return out.str() + error;
}

std::vector<std::string> run(const std::vector<Job>& jobs, int digits) {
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
      threads.emplace_back([&, i] { found[i] = run(jobs, digits[i]); });
    }
  }
  for (std::size_t i = 0; i < digits.size(); ++i) {
    for (std::size_t j = 0; j < jobs.size(); ++j) CHECK(found[i][j] == run(jobs[j], digits[i]));
  }
}

TEST_CASE("a thread that ends leaves none of MPFR's caches behind") {
  const std::vector<Job> jobs = all_jobs();
  run(jobs, 30);  // Makes what lasts as long as the process.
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
