#pragma once

#include <memory>
#include <string>
#include <string_view>

struct evp_md_ctx_st;

namespace rca {

class Sha256 {
 public:
  Sha256();

  void add(std::string_view bytes);
  /// In lower-case hex. Nothing may be added afterwards.
  std::string finish();
  /// The same in Base64.
  std::string finish_as_base64();

 private:
  std::unique_ptr<evp_md_ctx_st, void (*)(evp_md_ctx_st*)> m_context;
};

}  // namespace rca
