# Probing and telemetry that fail without harm.

- id: transport-probing
  role: benign
  in: [log, step]
  pattern:
    - 'NCCL INFO (?:NET/Plugin|TUNER/Plugin|PROFILER/Plugin|ENV/Plugin|NET/IB : No device found|Failed to open libibverbs|Plugin Path)'
    - 'nixl_plugin_manager\.cpp:\d+\] Failed to load plugin|UCX +WARN +unused env|libibverbs: Warning: couldn''t (?:load driver|open config)'
    - 'The (?:client|server) socket cannot be initialized.*errno: 97|The hostname of the client socket cannot be retrieved'
  reference: https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/troubleshooting.html
  examples:
    - 'NCCL INFO NET/Plugin: Plugin load (libnccl-net.so) returned 2 : libnccl-net.so: cannot open shared object file'
    - 'I0102 03:04:05.000000 41 nixl_plugin_manager.cpp:245] Failed to load plugin from /opt/nixl/libplugin_GDS.so: libcufile.so.0: cannot open shared object file'
    - '[c10d] The client socket cannot be initialized to connect to [localhost]:29500 (errno: 97 - Address family not supported by protocol).'
  near_misses:
    - 'NCCL WARN NET/IB : Unable to open device mlx5_0'

- id: telemetry-export-failed
  role: benign
  in: [log, step]
  pattern: 'traces export: |failed to upload metrics: |Failed to export (?:traces|spans?|metrics|logs) |encountered while exporting (?:traces|span|metrics)'
  reference: https://github.com/open-telemetry/opentelemetry-go
  examples:
    - '2026/01/02 03:04:05 traces export: rpc error: code = Unavailable desc = dial tcp 10.96.0.60:4317: connect: connection refused'
  near_misses:
    - 'failed to export the model'

- id: optional-service-absent
  role: benign
  in: [log, step]
  pattern:
    - 'Cannot connect to ModelExpress server.*Using direct download|from LD_PRELOAD cannot be preloaded.*ignored'
    - 'Unable to register cu(?:DNN|FFT|BLAS) factory|TF-TRT Warning: Could not find TensorRT|Could not load dynamic library '''
  reference: https://github.com/ai-dynamo/dynamo
  examples:
    - 'WARN dynamo_llm::hub: Cannot connect to ModelExpress server: Transport error. Using direct download.'
    - 'E external/xla/cuda_dnn.cc:9261] Unable to register cuDNN factory: Attempting to register factory for plugin cuDNN when one has already been registered'
  near_misses:
    - 'Cannot connect to the model server'
