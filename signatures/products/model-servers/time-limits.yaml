# A server's own limit on start-up ran out.

- id: engine-start-timed-out
  role: cause
  category: model.loading-timeout
  in: [log, step, state]
  pattern:
    - 'Timed out waiting for (?:new )?engines? (?:core process(?:es)? to start|to send ?initial message)'
    - 'DP Coordinator process failed to report ZMQ addresses'
  rank: broad
  summary: vLLM stopped waiting for its engine, which was still starting.
  action: Raise VLLM_ENGINE_READY_TIMEOUT_S, and keep the weights and the compile cache on a volume.
  reference: https://github.com/vllm-project/vllm/blob/main/vllm/v1/engine/core_client.py
  examples:
    - 'TimeoutError: Timed out waiting for engine core processes to start. Waited 600s (configured by VLLM_ENGINE_READY_TIMEOUT_S).'
    - 'TimeoutError: Timed out waiting for engines to sendinitial message on input socket.'
    - 'RuntimeError: DP Coordinator process failed to report ZMQ addresses during startup.'
  near_misses:
    - 'Waiting for 1 local, 0 remote core engine proc(s) to start.'

- id: ranks-load-unevenly
  role: cause
  category: model.loading-timeout
  in: [log, step, state]
  pattern: 'could finish the model loading, but there are other ranks that didn''t finish'
  summary: Some ranks were still reading weights when SGLang's load barrier ran out.
  action: Put the weights on faster storage or warm the page cache first. Check the slow ranks' logs for an error of their own.
  reference: https://github.com/sgl-project/sglang/blob/main/python/sglang/srt/model_executor/model_runner.py
  examples:
    - 'ValueError: TP rank 3 could finish the model loading, but there are other ranks that didn''t finish loading. It is likely due to unexpected failures (e.g., OOM) or a slow node.'
  near_misses:
    - 'All ranks could finish the model loading'

- id: model-cache-locked
  role: cause
  category: model.loading-timeout
  in: [log]
  pattern: 'Still waiting to acquire lock on (?P<path>\S+)|The file lock ''\S+'' could not be acquired'
  fatal: false
  summary: The download waits for a cache lock that another pod holds or left behind.
  action: Download once before the servers start, and remove stale files under the cache's .locks folder.
  reference: https://github.com/huggingface/huggingface_hub/blob/main/src/huggingface_hub/utils/_fixes.py
  examples:
    - 'Still waiting to acquire lock on /cache/hub/.locks/models--acme--chat-8b/1f.lock (elapsed: 600.1 seconds)'
    - 'filelock._error.Timeout: The file lock ''/models/hub/.locks/4f1c.lock'' could not be acquired.'
  near_misses:
    - 'Lock 1404 acquired on /cache/hub/.locks/1f.lock'
