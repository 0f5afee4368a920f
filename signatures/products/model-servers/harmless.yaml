# Lines that healthy model servers print. Those that often stand right above a fatal traceback are left out.

- id: optional-import-skipped
  role: benign
  in: [log, step]
  pattern: 'Ignore import error when loading|\[handle_import_error\]'
  reference: https://github.com/sgl-project/sglang/blob/main/python/sglang/srt/models/registry.py
  examples:
    - 'Ignore import error when loading sglang.srt.models.nova: cannot import name ''Nova'' from ''transformers'''
  near_misses:
    - 'ImportError: cannot import name ''Nova'' from ''transformers'''

- id: optional-metadata-unavailable
  role: benign
  in: [log, step]
  pattern:
    - 'Error retrieving safetensors: |Could not cache non-existence of file|Ignored error while writing commit hash|Continuing without setting permissions'
    - 'Couldn''t access the Hub to check for update but local file already exists'
  reference: https://github.com/vllm-project/vllm/blob/main/vllm/transformers_utils/config.py
  examples:
    - 'ERROR 01-02 03:04:05 [config.py:100] Error retrieving safetensors: Repo id must be in the form ''repo_name'' or ''namespace/repo_name'': ''/models/chat''.'
    - 'Couldn''t access the Hub to check for update but local file already exists. Defaulting to existing file.'
  near_misses:
    - 'Error retrieving file list: 429 Client Error'

- id: faster-kernel-unavailable
  role: benign
  in: [log, step]
  pattern:
    - 'Cannot use FA version \d|FlashInfer is not available\. Falling back|Performance might be sub-optimal! Config file not found'
    - 'SymmMemCommunicator: .* not supported|Custom allreduce is disabled because'
  reference: https://github.com/vllm-project/vllm/blob/main/vllm/attention
  examples:
    - 'ERROR 01-02 03:04:05 [fa_utils.py:57] Cannot use FA version 2 is not supported due to FA2 is only supported on devices with compute capability >= 8'
    - 'WARNING Custom allreduce is disabled because your platform lacks GPU P2P capability or P2P test failed.'
  near_misses:
    - 'RuntimeError: FlashInfer backend is not available'

- id: advice-text
  role: benign
  in: [log, step]
  pattern:
    - 'If out-of-memory error occurs during|If you are running out of memory, consider'
    - 'This can cause fd limit errors like'
  reference: https://github.com/vllm-project/vllm/blob/main/vllm/v1/worker/gpu_model_runner.py
  examples:
    - 'INFO If out-of-memory error occurs during cudagraph capture, consider decreasing `gpu_memory_utilization`'
    - 'WARNING Found ulimit of 4096 and failed to automatically increase. This can cause fd limit errors like `OSError: [Errno 24] Too many open files`.'
  near_misses:
    - 'torch.OutOfMemoryError: CUDA out of memory.'

- id: usage-statistics-failed
  role: benign
  in: [log, step]
  pattern: 'Exception in thread Thread-\d+ \(_report_usage_worker\)|Permission denied: ''/\.config(?:/vllm[^'']*)?''|Failed to send usage data to server'
  reference: https://github.com/vllm-project/vllm/blob/main/vllm/usage/usage_lib.py
  examples:
    - 'Exception in thread Thread-2 (_report_usage_worker):'
    - 'PermissionError: [Errno 13] Permission denied: ''/.config'''
  near_misses:
    - 'PermissionError: [Errno 13] Permission denied: ''/.triton'''

- id: shutdown-noise
  role: benign
  in: [log, step]
  pattern:
    - 'resource_tracker: There appear to be \d+ leaked'
    - 'Exception ignored in(?: atexit callback)?:? <|nanobind: leaked \d+'
  reference: https://docs.python.org/3/library/multiprocessing.html
  examples:
    - 'UserWarning: resource_tracker: There appear to be 2 leaked semaphore objects to clean up at shutdown'
    - 'Exception ignored in: <function Connector.__del__ at 0x7f10>'
  near_misses:
    - 'Exception in worker process'

- id: slow-step-notice
  role: benign
  in: [log, step]
  pattern: 'No available shared memory broadcast block found in \d+ seconds|The object store is using /tmp\S* instead of /dev/shm'
  reference: https://github.com/vllm-project/vllm/blob/main/vllm/distributed/device_communicators/shm_broadcast.py
  examples:
    - 'INFO [shm_broadcast.py:466] No available shared memory broadcast block found in 60 seconds.'
  near_misses:
    - 'No available memory for the cache blocks.'
