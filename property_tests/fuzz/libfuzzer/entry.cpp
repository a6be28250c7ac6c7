// libFuzzer's entry points. The first argument is the corpus: a folder, named after the target.
#include <cstdint>
#include <filesystem>
#include <fstream>

#include "../target.hpp"

namespace {
const tailbound::fuzz::Target* chosen = nullptr;
}

// NOLINTNEXTLINE(readability-*): libFuzzer fixes the signature.
extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) {
  const std::filesystem::path first = *count > 1 ? (*arguments)[1] : "";
  // A file is one input to run again, from its target's folder.
  const std::filesystem::path corpus = is_regular_file(first) ? first.parent_path() : first;
  for (const auto* target : tailbound::fuzz::targets) {
    if (corpus.filename() == target->name) chosen = target;
  }
  tailbound::fuzz::require(chosen != nullptr,
                           "the first argument is in a folder named number, json, flags or file");
  create_directories(corpus);
  int index = 0;
  for (const std::string& seed : chosen->seeds())
    std::ofstream(corpus / ("seed-" + std::to_string(index++)), std::ios::binary) << seed;
  return 0;
}

// NOLINTNEXTLINE(readability-*)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  chosen->check({reinterpret_cast<const char*>(data), size});
  return 0;
}
