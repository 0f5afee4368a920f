# A model server's steps before it serves. Lines that a waiting process repeats are left out.

- id: server-starting
  role: progress
  in: [log]
  pattern:
    - 'vLLM API server version \S+|Initializing an? (?:V[01] )?LLM engine \(v|non-default args: \{'
    - 'server_args=ServerArgs\(|Init torch distributed (?:begin|ends)|TensorRT.LLM version: \d|Starting vLLM simulator'
  phase: starting
  reference: https://github.com/vllm-project/vllm/blob/main/vllm/v1/engine/core.py
  examples:
    - 'INFO 01-02 03:04:05 [core.py:77] Initializing a V1 LLM engine (v0.11.0) with config: model=''acme/chat-8b'''
    - '[2026-01-02 03:04:05 TP0] Init torch distributed begin.'
  near_misses:
    - 'Dumping input data for V1 LLM engine (v0.11.0) with config: model=''acme/chat-8b'''

- id: download-started
  role: progress
  in: [log]
  pattern: 'Using model weights format \[|Downloading model ''[^'']+'' using provider|Downloading ''[^'']+'' to ''|Copying contents of \S+ to local'
  phase: downloading
  reference: https://github.com/vllm-project/vllm/blob/main/vllm/model_executor/model_loader/weight_utils.py
  examples:
    - 'INFO 01-02 03:04:05 [weight_utils.py:392] Using model weights format [''*.safetensors'']'
  near_misses:
    - 'Error while downloading model weights'

- id: download-advancing
  role: progress
  in: [log]
  pattern:
    - 'Fetching \d+ files: +(?P<percent>\d+)%[^\[]*(?:\[[\d:]+<(?P<remaining>\d[\d:]*))?'
    - '(?:\.safetensors|\.gguf|pytorch_model\S*\.bin|Downloading shards|Downloading \(incomplete total\.\.\.\))\]?: +(?P<percent>\d+)%[^\[]*(?:\[[\d:]+<(?P<remaining>\d[\d:]*))?'
  phase: downloading
  reference: https://github.com/huggingface/huggingface_hub/blob/main/src/huggingface_hub/_snapshot_download.py
  examples:
    - 'Fetching 17 files:  41%|████      | 7/17 [04:10<05:57, 35.7s/it]'
    - 'model-00002-of-00004.safetensors:  12%|█▏        | 600M/5.00G [01:00<07:20, 10.0MB/s]'
  near_misses:
    - 'Fetching 17 files failed'

- id: weights-loading
  role: progress
  in: [log]
  pattern:
    - 'Starting to load model \S+|Loading model from scratch|Load weight begin\. avail mem|Time spent downloading weights for'
    - 'Loading weights took [\d.]+ s|(?:Model loading|Loading model weights) took [\d.]+ ?G|Load weight end\. |Prefetching [\d.]+ ?GB checkpoint files'
  phase: loading
  reference: https://github.com/vllm-project/vllm/blob/main/vllm/v1/worker/gpu_model_runner.py
  examples:
    - 'INFO 01-02 03:04:05 [gpu_model_runner.py:2602] Starting to load model acme/chat-8b...'
    - 'INFO 01-02 03:04:05 [default_loader.py:267] Loading weights took 14.20 seconds'
  near_misses:
    - 'Failed to load model acme/chat-8b'

- id: weights-advancing
  role: progress
  in: [log]
  pattern: '(?:Loading (?:\w+ )?checkpoint shards|Multi-thread loading shards|Loading (?:fast)?safetensors[\w ]*|Loading weights[\w ]*)(?: \(\w+\))?: +(?P<percent>\d+)%[^\[]*(?:\[[\d:]+<(?P<remaining>\d[\d:]*))?'
  phase: loading
  reference: https://github.com/vllm-project/vllm/blob/main/vllm/model_executor/model_loader/weight_utils.py
  examples:
    - 'Loading safetensors checkpoint shards:  40% Completed | 12/30 [06:00<09:00, 30.00s/it]'
    - 'Loading checkpoint shards:   0%|          | 0/4 [00:00<?, ?it/s]'
  near_misses:
    - 'Loading safetensors checkpoint shards failed'

- id: kernels-compiling
  role: progress
  in: [log]
  pattern:
    - 'Dynamo bytecode transform time|Compiling a graph for .{1,40} takes|torch\.compile (?:takes|took) [\d.]+ s|Directly load the compiled graph|for vLLM''s torch\.compile'
    - 'Capturing (?:cudagraphs for decoding|the model for CUDA graphs)|Graph capturing finished in|Capture cuda graph (?:begin|end)\.|init engine \(profile, create kv cache, warmup model\) took'
    - 'Autotuning process starts|Warming up FlashInfer|Entering DeepGEMM JIT|Compiling the model with different input shapes|Precompile \w+.* --> |Compilation finished in [\d.]+|start build \[\w+\] under'
  phase: compiling
  reference: https://github.com/vllm-project/vllm/blob/main/vllm/compilation/backends.py
  examples:
    - 'INFO 01-02 03:04:05 [backends.py:559] Dynamo bytecode transform time: 6.10 s'
    - '[2026-01-02 03:04:05 TP0] Capture cuda graph begin. This can take up to several minutes.'
    - 'INFO 01-02 03:04:05 [tpu_model_runner.py:1300] Compiling the model with different input shapes.'
  near_misses:
    - 'Exception: Capture cuda graph failed: out of memory'

- id: warm-up-advancing
  role: progress
  in: [log]
  pattern: '(?:Capturing (?:CUDA graph|batches|num tokens)|Deep(?:Gemm|GEMM)).{0,100}?: +(?P<percent>\d+)%[^\[]*(?:\[[\d:]+<(?P<remaining>\d[\d:]*))?'
  phase: compiling
  reference: https://github.com/vllm-project/vllm/blob/main/vllm/v1/worker/gpu_model_runner.py
  examples:
    - 'Capturing CUDA graphs (decode, FULL):  60%|██████    | 21/35 [00:42<00:28,  2.00s/it]'
    - 'DeepGEMM warmup:   5%|▌         | 400/8192 [01:00<19:28,  6.67it/s]'
  near_misses:
    - 'Capturing CUDA graphs failed'
