// The ways to a confidence limit for a mean.
#pragma once

namespace tailbound {

enum class Method {
  hoeffding,
  kl,
  maurer_pontil,
  audibert,
  hoeffding_bentkus,
  dkw,
  clopper_pearson,
  betting
};

/// Whether the count, the sum and the sum of squares are all that a method takes from the data.
constexpr bool needs_only_moments(Method method) {
  return method != Method::dkw && method != Method::betting;
}

}  // namespace tailbound
