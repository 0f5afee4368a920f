# Probing and telemetry that fail without harm.

- id: transport-probing
  role: benign
  in: [log, step]
  pattern:
    - 'NCCL INFO (?:NET/Plugin|TUNER/Plugin|PROFILER/Plugin|ENV/Plugin|NET/IB : No device found|Failed to open libibverbs|Plugin Path)'
    - 'nixl_plugin_manager\.cpp:\d+\] Failed to load plugin|UCX +WARN +unused env|libibverbs: Warning: couldn''t (?:load driver|open config)'
    - 'The (?:client|server) socket cannot be initialized.*errno: 97|The hostname of the client socket cannot be retrieved'
  examples:
    - 'NCCL INFO NET/Plugin: Plugin load (libnccl-net.so) returned 2 : libnccl-net.so: cannot open shared object file'
    - 'I0102 03:04:05.000000 41 nixl_plugin_manager.cpp:245] Failed to load plugin from /opt/nixl/libplugin_GDS.so: libcufile.so.0: cannot open shared object file'
    - '[c10d] The client socket cannot be initialized to connect to [localhost]:29500 (errno: 97 - Address family not supported by protocol).'
    - '[1767323045.678901] [decode-0:7    :0]          parser.c:2326 UCX  WARN  unused environment variable: UCX_HOME'
    - 'libibverbs: Warning: couldn''t load driver ''libvmw_pvrdma-rdmav34.so'': cannot open shared object file: No such file or directory'
    - '[W102 03:04:05.678 socket.cpp:200] [c10d] The hostname of the client socket cannot be retrieved. err=-3'
  near_misses:
    - 'NCCL WARN NET/Plugin: Could not find: libnccl-net.so.'

- id: telemetry-export-failed
  role: benign
  in: [log, step]
  pattern: 'traces export: |failed to upload metrics: |Failed to export (?:traces|spans?|metrics|logs) |encountered while exporting (?:traces|span|metrics)'
  examples:
    - '2026/01/02 03:04:05 traces export: rpc error: code = Unavailable desc = dial tcp 10.96.0.60:4317: connect: connection refused'
    - '2026/01/02 03:04:05 failed to upload metrics: context deadline exceeded'
    - 'Failed to export traces to localhost:4317, error code: StatusCode.UNAVAILABLE'
    - 'Transient error StatusCode.UNAVAILABLE encountered while exporting traces to localhost:4317, retrying in 1s.'
  near_misses:
    - 'failed to export the model'

- id: optional-service-absent
  role: benign
  in: [log, step]
  pattern:
    - 'Cannot connect to ModelExpress server.*Using direct download|from LD_PRELOAD cannot be preloaded.*ignored'
    - 'Unable to register cu(?:DNN|FFT|BLAS) factory|TF-TRT Warning: Could not find TensorRT|Could not load dynamic library '''
  examples:
    - 'WARN dynamo_llm::hub: Cannot connect to ModelExpress server: Transport error. Using direct download.'
    - 'E external/xla/cuda_dnn.cc:9261] Unable to register cuDNN factory: Attempting to register factory for plugin cuDNN when one has already been registered'
    - 'ERROR: ld.so: object ''/usr/lib/libtcmalloc.so.4'' from LD_PRELOAD cannot be preloaded (cannot open shared object file): ignored.'
    - 'W tensorflow/compiler/tf2tensorrt/utils/py_utils.cc:38] TF-TRT Warning: Could not find TensorRT'
    - 'W tensorflow/stream_executor/platform/default/dso_loader.cc:64] Could not load dynamic library ''libnvinfer.so.7'''
  near_misses:
    - 'Cannot connect to the model server'
