#pragma once

#include "scene/scene.hpp"

#include <gmock/gmock.h>

// Composed log lines that several tests use.
namespace rca::diagnose {

using test::crashing_pod;
using test::DescribedPod;
using test::ready_pod;
using test::Scene;
using test::unscheduled_pod;
using testing::HasSubstr;

inline const std::string k_gpu_oom = "torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB\n";
inline const std::string k_bad_flag = "server.py: error: unrecognized arguments: --swap-space 4\n";
inline const std::string k_engine_failed = "RuntimeError: Engine core initialization failed. See root cause above.\n";
inline const std::string k_lost_peer =
    "RuntimeError: [gloo/transport/tcp/pair.cc:534] Connection closed by peer [192.0.2.7]:29500\n";
inline const std::string k_loading =
    "Loading safetensors checkpoint shards:  40% Completed | 8/20 [04:00<06:00, 30.00s/it]\n";
inline const std::string k_serving =
    "INFO:     Uvicorn running on http://0.0.0.0:8200\nINFO:     Application startup complete.\n";

inline std::string traceback(const std::string& exception) {
  return "Traceback (most recent call last):\n  File \"/app/engine.py\", line 7, in start\n    step()\n" + exception +
         "\n";
}

}  // namespace rca::diagnose
