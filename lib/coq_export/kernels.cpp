// Runs the kernels and the interval operations on symbols, and writes them as Coq into the directory given.
#include "numbers.hpp"
// That header has to precede those of lib/src.
#include <filesystem>
#include <fstream>
#include <iostream>
#include <string>

#include "engine/fast_admission.hpp"
#include "engine/fast_results.hpp"
#include "solve/root.hpp"
#include "special/expm1.hpp"
#include "special/normal_tail.hpp"

namespace tailbound::symbolic {

template <>
const char* polynomial_name<kernel::exp_coefficients>() {
  return "exp_polynomial";
}
template <>
const char* polynomial_name<kernel::atanh_coefficients>() {
  return "atanh_polynomial";
}
template <>
const char* polynomial_name<kernel::normal_tail_coefficients>() {
  return "normal_polynomial";
}
template <>
const char* polynomial_name<kernel::exp_excess_coefficients>() {
  return "excess_polynomial";
}

namespace {

/// Any value of a type, under a Coq name. Its flags are decided, so that both their values are printed.
template <class T>
T any(const std::string& name) {
  const auto field = [&](const std::string& of) { return of + " " + name; };
  if constexpr (std::same_as<T, bool>) {
    return decide(term(name));
  } else if constexpr (std::same_as<T, Verdict>) {
    return {{term(field("certain"))}, {term(field("possible"))}, any<bool>(field("decided"))};
  } else if constexpr (std::same_as<T, Fast>) {
    return {Double(field("lo")), Double(field("hi")), any<bool>(field("nonnegative")),
            any<bool>(field("point"))};
  } else if constexpr (std::same_as<T, Centred>) {
    Centred x = any<Fast>("(" + field("ends") + ")");
    x.centre = Double(field("centre"));
    x.roundings = Integer(field("roundings"));
    x.reach = Integer(field("reach"));
    return x;
  } else {
    return T(name);
  }
}

template <class Code>
std::string define(const std::string& head, const Code& code) {
  return definition(head, every_path([&] { return quote(code()); }));
}

template <const auto& Coefficients>
std::string define_polynomial() {
  return define(std::string(polynomial_name<Coefficients>()) + " x",
                [] { return kernel::polynomial<Coefficients, Double>(Double("x")); });
}

std::string kernels() {
  const Double x("x");
  return define("exp_error", [] { return Double(kernel::exp_error); }) +
         define("log_error", [] { return Double(kernel::log_error); }) +
         define("h_error", [] { return Double(kernel::h_error); }) +
         define_polynomial<kernel::exp_coefficients>() + define_polynomial<kernel::atanh_coefficients>() +
         define("kernel_exp x", [&] { return kernel::exp<Double>(x); }) +
         define("reduced_log k f", [] { return kernel::reduced_log<Double>(Double("k"), Double("f")); }) +
         define("kernel_log x", [&] { return kernel::log<Double>(x); }) +
         define("kernel_entropy x", [&] { return kernel::entropy<Double>(x); }) +
         define("kernel_log_excess x", [&] { return kernel::log_excess<Double>(x); });
}

/// What a formula may ask of its number type.
template <class R>
std::string operations(const std::string& prefix) {
  const auto a = [] { return any<R>("a"); };
  const auto b = [] { return any<R>("b"); };
  std::string text;
  const auto add = [&](const std::string& head, const auto& code) { text += define(prefix + head, code); };
  // Braces fix the order in which the operands' flags are decided, whatever the compiler.
  const auto add_binary = [&](const std::string& head, const auto& code) {
    add(head + " a b", [&] {
      const std::array operands{a(), b()};
      return code(operands[0], operands[1]);
    });
  };
  add("infinity", [] { return R::infinity(); });
  add("ln2", [] { return R::ln2(); });
  add("pi", [] { return R::pi(); });
  each_binary(add_binary);
  add_binary("less", [](const R& x, const R& y) { return x < y; });
  add_binary("less_equal", [](const R& x, const R& y) { return x <= y; });
  each_unary([&](const std::string& name, const auto& code) { add(name + " a", [&] { return code(a()); }); });
  add_binary("select (other_lanes : bool) c",
             [](const R& x, const R& y) { return select(any<Verdict>("c"), x, y); });
  add_binary("either (first : bool)", [](const R& x, const R& y) {
    return core::either(
        any<bool>("first"), [&] { return x; }, [&] { return y; });
  });
  return text;
}

/// How a call's words become numbers, and which of them it accepts.
template <class R>
std::string sources(const std::string& prefix) {
  using Admission = core::Admission<core::FastSource<R>>;
  const Double x("x");
  const core::FastSource<R> source{nullptr, &x};
  std::string text;
  const auto add = [&](const std::string& name, Mask accepted, const auto& read) {
    text += define(prefix + "read_" + name + " x", read);
    text += define(prefix + "accepts_" + name + " x", [&] { return accepted; });
  };
  for (const core::Parameter& kind :
       {core::real("real"), core::nonnegative("nonnegative"), core::probability("probability")}) {
    const Mask accepted = Admission::real(x, kind.domain);
    add(std::string(kind.name), source.centred ? Admission::plainly(x, kind.domain) | accepted : accepted,
        [&] { return source.real(0, kind.domain); });
  }
  const auto plain = core::delta().domain;
  const auto logarithm = core::log_delta_domain(core::delta());
  add("delta", Admission::delta(x, plain), [&] { return source.delta(0, false, plain, logarithm)[0]; });
  add("log_delta", Admission::real(x, logarithm), [&] { return source.delta(0, true, plain, logarithm)[1]; });
  const auto counts = core::count("n", 0).domain;
  add("count", Admission::count(x, counts), [&] { return source.count(0, counts); });
  if (source.centred) {
    using Exact = core::FastSource<R, true>;
    add("exact_count", core::Admission<Exact>::count(x, counts), [&] {
      return Exact{nullptr, &x}.count(0, counts);
    });
  }
  return text;
}

/// The guess is any double, and the curve any function on intervals.
struct AnyCurve {
  static Double guess(Double /*level*/) { return Double("guess"); }
  static Fast value(const Fast& x) { return nonnegative_ends(term("curve _", {quote(x)})); }
};

std::string intervals() {
  const Double x("x");
  const auto on_verdicts = [](const std::string& name, const auto& code) {
    return define(name + " a b", [&] {
      const std::array operands{any<Verdict>("a"), any<Verdict>("b")};
      return code(operands[0], operands[1]);
    });
  };
  const auto returned = [](bool up) { return [up] { return core::safe_end(any<Fast>("a"), up); }; };
  return define("just_below x", [&] { return core::just_below<Double>(x); }) +
         define("just_above x", [&] { return core::just_above<Double>(x); }) +
         define("sum_below x", [&] { return core::sum_below<Double>(x); }) +
         define("sum_above x", [&] { return core::sum_above<Double>(x); }) +
         define("h_towards_zero x length",
                [&] { return core::h_towards_zero<Double>(x, Double("length")); }) +
         on_verdicts("verdict_both", [](const Verdict& a, const Verdict& b) { return a && b; }) +
         on_verdicts("verdict_either", [](const Verdict& a, const Verdict& b) { return a || b; }) +
         define("verdict_opposite a", [] { return !any<Verdict>("a"); }) + operations<Fast>("fast_") +
         define("fast_magnitude x", [&] { return Fast::magnitude(x); }) +
         define("fast_root (curve : fast -> fast) guess level limit",
                [] {
                  const std::array operands{any<Fast>("level"), any<Fast>("limit")};
                  return core::root<AnyCurve>(operands[0], operands[1]);
                }) +
         sources<Fast>("fast_") + define("returned_up a", returned(true)) +
         define("returned_down a", returned(false));
}

std::string centres() {
  return define("centred_of_ends a", [] { return Centred(any<Fast>("a")); }) +
         define("around x count exponents (unsigned : bool)",
                [] {
                  return Centred::around(Double("x"), Integer("count"), Integer("exponents"),
                                         any<bool>("unsigned"));
                }) +
         define("centred_as_log_tail a", [] { return as_log_tail(any<Centred>("a")); }) +
         define("centred_known_tight a", [] { return known_tight(any<Centred>("a")); }) +
         define("centred_as_tight_as (a b : centred)",
                [] {
                  const std::array operands{any<Centred>("a"), any<Centred>("b")};
                  return as_tight_as(operands[0], operands[1]);
                }) +
         operations<Centred>("centred_") + sources<Centred>("centred_");
}

std::string normal_tail() {
  const Double x("x");
  return define("normal_tail_error", [] { return Double(kernel::normal_tail_error); }) +
         define_polynomial<kernel::normal_tail_coefficients>() +
         define("normal_depth x", [&] { return kernel::normal_tail(x).depth; }) +
         define("fast_log_normal_tail a", [] { return log_normal_tail(any<Fast>("a")); }) +
         define("centred_log_normal_tail a", [] { return log_normal_tail(any<Centred>("a")); });
}

std::string exp_minus_one() {
  return define("expm1_error", [] { return Double(kernel::expm1_error); }) +
         define_polynomial<kernel::exp_excess_coefficients>() +
         define("kernel_expm1 x", [] { return kernel::exp_remainders(Double("x")).expm1; }) +
         define("fast_expm1 a", [] { return core::expm1(any<Fast>("a")); });
}

void write(const std::filesystem::path& path, const std::string& imports, const std::string& definitions) {
  std::ofstream file;
  file.exceptions(std::ios::failbit | std::ios::badbit);
  file.open(path);
  file << "(* Generated from the C++ number types by lib/coq_export. Do not edit. *)\n"
       << "From Tailbound Require Export " << imports << ".\n#[local] Open Scope double_scope.\n"
       << definitions;
}

}  // namespace
}  // namespace tailbound::symbolic

int main(int argc, char** argv) try {
  using namespace tailbound::symbolic;
  if (argc != 2) throw std::invalid_argument("give the directory to write into");
  const std::filesystem::path directory = argv[1];
  write(directory / "Kernels.v", "Numerics.Doubles", kernels());
  write(directory / "FastOperations.v", "Generated.Kernels", intervals());
  write(directory / "CentredOperations.v", "Generated.FastOperations", centres());
  write(directory / "NormalOperations.v", "Generated.FastOperations", normal_tail());
  write(directory / "Expm1Operations.v", "Generated.FastOperations", exp_minus_one());
  write(directory / "Observations.v", "Numerics.Sources", observations());
} catch (const std::exception& error) {
  std::cerr << "error: " << error.what() << '\n';
  return 1;
}
