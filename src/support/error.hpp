#pragma once

#include <stdexcept>

namespace rca {

/// Something could not be read, fetched or written. The message is for the user. Uncaught, it gives exit code 3.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// A wrong option, config or signature. Gives exit code 2.
class UsageError : public Error {
 public:
  using Error::Error;
};

/// A local file could not be written, as on a full disk. Unlike damaged input, this is never just a gap.
class WriteError : public Error {
 public:
  using Error::Error;
};

}  // namespace rca
