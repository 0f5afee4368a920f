# Lines that follow any cause, and name none.

- id: vllm-engine-start-failed
  role: wrapper
  in: [log, step, state]
  pattern:
    - 'Engine core initialization failed|EngineCore failed to start|Engine process failed to start'
    - 'WorkerProc (?:initialization failed|failed to start)|died with exit code \d+'
  summary: vLLM's engine did not start.
  reference: https://github.com/vllm-project/vllm/blob/main/vllm/v1/engine/utils.py
  examples:
    - 'RuntimeError: Engine core initialization failed. See root cause above. Failed core proc(s): {}'
    - 'Exception: WorkerProc initialization failed due to an exception in a background process. See stack trace for root cause.'
    - 'ERROR 01-02 03:04:05 [core.py:708] EngineCore failed to start.'
    - 'RuntimeError: Engine process failed to start. See stack trace for the root cause.'
    - 'RuntimeError: Process EngineCore_DP0 (PID: 412) died with exit code 1'
  near_misses:
    - 'Engine core initialization finished'

- id: vllm-engine-dead
  role: wrapper
  in: [log, step, state]
  pattern:
    - 'EngineDeadError|EngineCore encountered (?:an issue|a fatal error)|Background loop (?:has errored already|is stopped)|AsyncLLM output_handler failed'
    - '(?:Worker proc|Engine core proc|Worker) \S+ (?:pid \d+ )?died(?: unexpectedly|, exit code)|WorkerProc hit an exception|RuntimeError: Executor failed'
    - 'Worker failed with error ''|RuntimeError: cancelled\s*$'
  summary: vLLM's engine died.
  reference: https://github.com/vllm-project/vllm/blob/main/vllm/v1/engine/exceptions.py
  examples:
    - 'vllm.v1.engine.exceptions.EngineDeadError: EngineCore encountered an issue. See stack trace (above) for the root cause.'
    - 'Worker proc VllmWorker-0 died unexpectedly, shutting down executor.'
    - 'RuntimeError: Worker failed with error ''x'', please check the stack trace above for the root cause'
    - 'vllm.engine.async_llm_engine.AsyncEngineDeadError: Background loop has errored already.'
    - 'ERROR 01-02 03:04:05 [async_llm.py:480] AsyncLLM output_handler failed.'
    - 'ERROR 01-02 03:04:05 [multiproc_executor.py:671] WorkerProc hit an exception.'
    - 'RuntimeError: Executor failed.'
    - 'RuntimeError: cancelled'
  near_misses:
    - 'EngineCore waiting for work.'

- id: vllm-model-inspection-failed
  role: wrapper
  in: [log, step, state]
  pattern:
    - 'validation errors? for ModelConfig|failed to be inspected\. Please check the logs|Error in inspecting model architecture|Error raised in subprocess:'
    - 'vllm\.model_executor\.models\.registry''\]'' (?:returned non-zero|died with)'
  summary: vLLM could not load the model's configuration or code.
  reference: https://github.com/vllm-project/vllm/blob/main/vllm/model_executor/models/registry.py
  examples:
    - 'ValueError: Model architectures [''LlamaForCausalLM''] failed to be inspected. Please check the logs for more details.'
    - 'CalledProcessError: Command ''[''python'', ''-m'', ''vllm.model_executor.models.registry'']'' returned non-zero exit status 1.'
    - 'pydantic_core._pydantic_core.ValidationError: 1 validation error for ModelConfig'
    - 'ERROR 01-02 03:04:05 [registry.py:548] Error in inspecting model architecture ''Qwen3ForCausalLM'''
    - 'RuntimeError: Error raised in subprocess:'
  near_misses:
    - 'Resolved architecture: LlamaForCausalLM'

- id: sglang-child-failed
  role: wrapper
  in: [log, step, state]
  pattern:
    - 'Received sigquit from a child process|SIGQUIT received\. signum=|(?:Scheduler|TpModelWorkerClient|DataParallelController|DetokenizerManager) hit an exception'
    - 'Rank \d+ scheduler (?:is dead|died during initialization)|Initialization failed\. (?:warmup error|Please see the error)|Exception: Capture cuda graph failed'
  summary: One of SGLang's processes failed.
  reference: https://github.com/sgl-project/sglang/blob/main/python/sglang/srt/entrypoints/engine.py
  examples:
    - '[2026-01-02 03:04:05] Received sigquit from a child process. It usually means the child failed.'
    - 'Rank 0 scheduler is dead. Please check if there are relevant logs.'
    - '[2026-01-02 03:04:05] SIGQUIT received. signum=None, frame=None. It usually means one child failed.'
    - '[2026-01-02 03:04:05 TP0] Scheduler hit an exception: Traceback (most recent call last):'
    - '[2026-01-02 03:04:05] Initialization failed. warmup error: Traceback (most recent call last):'
    - 'Exception: Capture cuda graph failed: '
  near_misses:
    - 'Scheduler is ready'

- id: trtllm-executor-failed
  role: wrapper
  in: [log, step, state]
  pattern: 'Executor worker (?:returned error|died during initialization)|Failed to initialize executor on rank \d+'
  summary: TensorRT-LLM's executor failed.
  reference: https://github.com/NVIDIA/TensorRT-LLM/blob/main/tensorrt_llm/executor/proxy.py
  examples:
    - 'RuntimeError: Executor worker returned error'
    - '[TRT-LLM] [RANK 0] [E] Failed to initialize executor on rank 0'
  near_misses:
    - 'Executor worker started'

- id: launcher-child-failed
  role: wrapper
  in: [log, step]
  pattern:
    - 'ChildFailedError|ProcessRaisedException|ray\.exceptions\.RayTaskError|Application shutdown with error|Application startup failed\. Exiting'
    - 'MPI_ABORT was invoked on rank|mpirun (?:detected that one or more processes|noticed that process rank)|Primary job +terminated normally, but'
  summary: A launcher reports that one of its processes failed.
  reference: https://github.com/pytorch/pytorch/blob/main/torch/distributed/elastic/multiprocessing/errors/__init__.py
  examples:
    - 'torch.distributed.elastic.multiprocessing.errors.ChildFailedError:'
    - 'MPI_ABORT was invoked on rank 1 in communicator MPI_COMM_WORLD'
    - 'torch.multiprocessing.spawn.ProcessRaisedException:'
    - 'ray.exceptions.RayTaskError(RuntimeError): ray::RayWorkerWrapper.execute_method() (pid=412, ip=10.0.0.9)'
    - 'ERROR dynamo_runtime::worker: Application shutdown with error'
    - 'ERROR:    Application startup failed. Exiting.'
    - 'mpirun detected that one or more processes exited with non-zero status, thus causing'
    - 'Primary job  terminated normally, but 1 process returned'
  near_misses:
    - 'Application shutdown complete.'

- id: terminated-from-outside
  role: victim
  in: [log]
  pattern: 'KeyboardInterrupt: (?:terminated|MQLLMEngine terminated)|SignalException: Process \d+ got signal: 15'
  summary: The process was told to stop while it was still starting.
  action: 'Look for who stopped it, in the pod''s events: a probe, an eviction or a rollout.'
  commands:
    - kubectl describe pod {pod} -n {namespace}
  reference: https://github.com/vllm-project/vllm/blob/main/vllm/entrypoints/openai/api_server.py
  examples:
    - 'KeyboardInterrupt: terminated'
    - 'torch.distributed.elastic.multiprocessing.api.SignalException: Process 7 got signal: 15'
  near_misses:
    - 'torch.distributed.elastic.multiprocessing.api.SignalException: Process 7 got signal: 1'
