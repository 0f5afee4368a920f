# shellcheck shell=bash
# Sourced by the other scripts: the system packages, by their Debian 12 and Ubuntu 24.04 names, and how to get them.

# shellcheck disable=SC2034  # used by the scripts that source this
build_packages=(
  g++ cmake ninja-build ccache pkg-config ca-certificates
  libarchive-dev libcli11-dev libcurl4-openssl-dev libexpat1-dev libfmt-dev libgit2-dev libhowardhinnant-date-dev
  libisal-dev libre2-dev libsqlite3-dev libssl-dev libutf8proc-dev libyaml-cpp-dev libzip-dev nlohmann-json3-dev
  zlib1g-dev
)
# shellcheck disable=SC2034
test_packages=(libgtest-dev libgmock-dev libcpp-httplib-dev libvalijson-dev cmark-gfm git jq python3)
# shellcheck disable=SC2034
deb_packages=(dpkg-dev file)

is_installed() {
  [[ $(dpkg-query -W -f '${db:Status-Status}' "$1" 2>/dev/null) == installed ]]
}

# Installs those of the packages that are missing, and says so. Everything goes to stderr: stdout is the product's.
install_packages() {
  if ! command -v apt-get >/dev/null; then
    if [[ ! -f build/build.ninja ]]; then
      echo "This is no Debian or Ubuntu system. If the build fails, install its equivalents of: $*" >&2
    fi
    return
  fi
  local missing=() package as_root=()
  for package in "$@"; do
    is_installed "$package" || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "Packages are missing and there is no sudo. As root, run: apt-get install ${missing[*]}" >&2
      return 1
    fi
    as_root=(sudo)
  fi
  echo "Installing missing packages: ${missing[*]}" >&2
  "${as_root[@]}" apt-get update -qq >&2 </dev/null
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" \
    >&2 </dev/null
}
