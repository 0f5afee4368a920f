#include "loopback/github.hpp"

#include <unistd.h>

#include <iostream>

int main(int argc, char** argv) {
  const auto latency = argc == 3 ? rca::parse_integer(argv[2]) : 0;
  if (argc < 2 || argc > 3 || !latency) {
    std::cerr << "usage: loopback-github ROOT [LATENCY_MS]\n"
                 "Serves the run folders under ROOT as GitHub's API until it is ended. Prints its address first.\n";
    return 2;
  }
  try {
    rca::test::LoopbackGitHub github;
    github.add_folders(argv[1]);
    github.set_latency(std::chrono::milliseconds(*latency));
    std::cout << github.url() << '\n' << std::flush;
    pause();
    return 0;
  } catch (const std::exception& error) {
    std::cerr << "loopback-github: " << error.what() << '\n';
    return 1;
  }
}
