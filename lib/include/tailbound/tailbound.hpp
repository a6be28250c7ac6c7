// Certified concentration bounds. Every result lies on the safe side of its formula's exact value.
#pragma once

#include <tailbound/bandits.hpp>
#include <tailbound/bounds.hpp>
#include <tailbound/chernoff.hpp>
#include <tailbound/exact_tails.hpp>
#include <tailbound/mean.hpp>
#include <tailbound/policies.hpp>
#include <tailbound/sequences.hpp>
