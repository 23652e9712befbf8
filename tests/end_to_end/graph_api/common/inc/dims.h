#pragma once

#include <cstdint>
#include <vector>

/// Defined in a file of this one's name, in another folder.
std::vector<int64_t> repeated(std::vector<int64_t> dims, int64_t repeats);
/// Defined in a file of another name.
std::vector<int64_t> dimsIn(const uint8_t *bytes, std::size_t size);
