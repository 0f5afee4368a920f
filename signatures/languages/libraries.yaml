# The image's libraries are missing or do not fit each other, the model or the GPU.

- id: python-module-missing
  role: cause
  category: crash.software
  verdict: deterministic
  in: [log, state]
  pattern:
    - '(?:ModuleNotFoundError|ImportError): No module named ''?(?P<module>[\w.]+)'
    - 'PackageNotFoundError: No package metadata was found for (?P<module>[\w.-]+)'
    - 'but ''(?P<module>hf_transfer)'' package is not available'
    - 'requires the (?P<module>\w+) library but it was not found|requires the following packages that were not found'
  level: error
  identity: [module]
  summary: The Python module {module|that the program imports} is not installed.
  action: Install the package that provides {module|it} where the program runs, or turn off the feature that imports it.
  reference: https://docs.python.org/3/library/exceptions.html
  examples:
    - 'ModuleNotFoundError: No module named ''lmcache'''
    - 'importlib.metadata.PackageNotFoundError: No package metadata was found for nixl'
    - 'ValueError: Fast download using ''hf_transfer'' is enabled (HF_HUB_ENABLE_HF_TRANSFER=1) but ''hf_transfer'' package is not available in your environment.'
    - 'ImportError: LlamaTokenizer requires the SentencePiece library but it was not found in your environment.'
    - 'ImportError: This modeling file requires the following packages that were not found in your environment: einops.'
  near_misses:
    - 'WARNING Failed to import from vllm._C with ModuleNotFoundError: No module named ''vllm._C'''

- id: optional-backend-missing
  role: cause
  category: crash.software
  verdict: deterministic
  in: [log, step, state]
  pattern:
    - '(?:RuntimeError|ImportError|AssertionError|ValueError): (?:NIXL|DeepEP|DeepGEMM|FlashInfer|LMCache|pplx|Mooncake)[\w ]{0,24} (?:is not (?:available|installed)|not found)'
    - '(?:ImportError|ValueError|RuntimeError): (?:Please install \S+|Failed to import Ray|Unable to load Ray|OpenTelemetry is not available)'
    - 'Install `hf_xet` with `pip install|you need to install the hf_xet package|Couldn''t instantiate the backend tokenizer from one of'
  summary: The settings turn on a backend that is not installed.
  action: Install the backend or use a build that ships it, or turn it off.
  reference: https://github.com/vllm-project/vllm/blob/main/vllm/distributed/kv_transfer/kv_connector/v1/nixl/base_worker.py
  examples:
    - 'RuntimeError: NIXL is not available'
    - 'AssertionError: DeepEP kernels not found. Please follow the instructions to install them.'
    - 'ImportError: Please install mooncake by following the instructions'
    - 'ValueError: The file is too large to be downloaded using the regular download method. Install `hf_xet` with `pip install hf_xet` for xet-powered downloads.'
    - 'ValueError: To use optimized download using Xet storage, you need to install the hf_xet package.'
    - 'ValueError: Couldn''t instantiate the backend tokenizer from one of: '
  near_misses:
    - 'WARNING FlashInfer is not available. Falling back to the PyTorch-native implementation'

- id: python-api-mismatch
  role: cause
  category: crash.software
  verdict: deterministic
  in: [log, step, state]
  pattern:
    - 'ImportError: cannot import name ''(?P<symbol>\w+)'''
    - 'AttributeError: (?:module ''[\w.]+''|''_OpNamespace'' (?:''\w+'' )?object) has no attribute ''(?P<symbol>\w+)'''
    - 'RuntimeError: operator (?P<symbol>[\w:]+) does not exist'
    - '(?:\(\) got an unexpected keyword argument|\(\) missing \d+ required (?:positional|keyword-only) arguments?:) ''(?P<symbol>\w+)'''
    - '''(?P<symbol>\w+)'' is already used by a Transformers config'
    - '(?:Config''? object|Tokenizer(?:Fast)?''?(?: object)?|TokenizersBackend|Args'' object|''Namespace'' object) has no attribute ''?(?P<symbol>\w+)'
    - 'TypeError: (?P<symbol>[\w.]+)\(\) takes (?:from \d+ to )?\d+ positional arguments? but \d+'
    - 'Can''t instantiate abstract class (?P<symbol>\w+)'
  unless: '(?:Config|Args)\.__init__\(\) got'
  level: error
  identity: [symbol]
  summary: Two packages disagree about {symbol}, so their versions do not fit.
  action: Pin the package that should offer {symbol} to a version that has it, or upgrade the one that imports it.
  reference: https://docs.python.org/3/library/exceptions.html
  examples:
    - 'ImportError: cannot import name ''cdiv'' from ''vllm.utils'''
    - 'AttributeError: ''_OpNamespace'' ''_C'' object has no attribute ''rms_norm'''
    - 'RuntimeError: operator torchvision::nms does not exist'
    - 'TypeError: Connector.get_finished() got an unexpected keyword argument ''ids'''
    - 'ValueError: ''aimv2'' is already used by a Transformers config, pick another name.'
    - 'AttributeError: ''LlamaConfig'' object has no attribute ''rope_theta'''
    - 'TypeError: Connector.__init__() takes 3 positional arguments but 4 were given'
    - 'TypeError: Can''t instantiate abstract class CacheConnector with abstract method get_finished'
  near_misses:
    - 'WARNING ImportError: cannot import name ''x'' from ''y'''

- id: python-name-undefined
  cause: python-api-mismatch
  role: cause
  category: crash.software
  verdict: deterministic
  in: [log, step, state]
  pattern: 'NameError: name ''(?P<symbol>\w+)'' is not defined'
  level: error
  identity: [symbol]
  summary: The code uses {symbol}, which was never defined or imported there.
  action: Define or import {symbol} in the last file of the traceback, or install the optional package that it comes from.
  reference: https://docs.python.org/3/library/exceptions.html#NameError
  examples:
    - 'NameError: name ''fused_gate'' is not defined'
  near_misses:
    - 'WARNING NameError: name ''fused_gate'' is not defined'

- id: shared-library-missing
  role: cause
  category: crash.software
  verdict: deterministic
  in: [log, step, state]
  pattern:
    - '(?P<library>lib[\w+.-]+\.so)[\d.]*: cannot open shared object file'
    - 'Error loading shared library (?P<library>lib[\w+.-]+\.so)'
  unless: 'libcuda\.so|libnvidia-ml\.so|LD_PRELOAD'
  level: error
  identity: [library]
  summary: '{library} is not installed in the version that a program was built against.'
  action: Install packages that were built for the same CUDA or ROCm release, and check that LD_LIBRARY_PATH is not overwritten.
  examples:
    - 'ImportError: libcudart.so.12: cannot open shared object file: No such file or directory'
    - 'Error loading shared library libzmq.so.5: No such file or directory (needed by /app/server)'
  near_misses:
    - 'NCCL INFO NET/Plugin: libnccl-net.so: cannot open shared object file: No such file or directory'

- id: binary-interface-mismatch
  role: cause
  category: crash.software
  verdict: deterministic
  in: [log, step, state]
  pattern:
    - 'undefined symbol: (?P<symbol>\w+)'
    - 'version [`''](?P<symbol>(?:GLIBC|GLIBCXX|CXXABI|IBVERBS|MLX5)_[\w.]+)'' not found'
    - 'numpy\.dtype size changed, may indicate binary incompatibility|numpy\.core\.multiarray failed to import|ELF load command|invalid ELF header'
  level: error
  identity: [symbol]
  summary: A compiled extension was built against another version of a library than is installed.
  action: Rebuild the extension against the installed PyTorch and system libraries, or go back to versions that passed.
  examples:
    - 'ImportError: /opt/venv/lib/vllm/_C.abi3.so: undefined symbol: _ZN3c104cuda9SetDeviceEi'
    - 'ValueError: numpy.dtype size changed, may indicate binary incompatibility. Expected 96 from C header, got 88 from PyObject'
    - 'ImportError: /lib64/libstdc++.so.6: version `GLIBCXX_3.4.32'' not found (required by /opt/lib/libops.so)'
    - 'ImportError: numpy.core.multiarray failed to import'
    - 'ImportError: /opt/lib/libops.so: ELF load command address/offset not properly aligned'
    - 'OSError: /opt/lib/libops.so: invalid ELF header'
  near_misses:
    - 'WARNING Failed to import from vllm._C with ImportError(''undefined symbol: _ZN3c10'')'

- id: package-version-mismatch
  role: cause
  category: crash.software
  verdict: deterministic
  in: [log, step, state]
  pattern:
    - 'is required for a normal functioning of this module, but found|is installed with version \S+ which is less than the minimum required'
    - 'version \(\S+\) does not match flashinfer version|compiled with different CUDA (?:major )?versions|Detected (?:incompatible|mismatched) Protobuf Gencode'
    - '(?:ImportError|RuntimeError): .*(?:requires|needs) \S+ ?(?:>=|==|version )\d'
    - 'cuDNN version incompatibility|The engine plan file is not compatible with this version|Version tag does not match'
    - 'Mismatched PJRT plugin PJRT API version|requires a libtpu version that|jaxlib (?:is )?version [\w.]+(?:, but this version of jax| is newer than and incompatible)|Tpu\w+ not available in this library'
    - 'mismatches the version that was used to compile|infer_schema\(func\): Parameter \w+ has unsupported type|Tried to instantiate class ''[\w.]+'', but it does not exist|Error: Weights only load failed'
  level: error
  summary: A package refuses the installed version of another one.
  action: Pin both packages, where they are installed, to versions that accept each other.
  reference: https://github.com/huggingface/transformers/blob/main/src/transformers/utils/versions.py
  examples:
    - 'ImportError: huggingface-hub>=0.34.0,<1.0 is required for a normal functioning of this module, but found huggingface-hub==1.0.1.'
    - 'RuntimeError: flashinfer-cubin version (0.5.2) does not match flashinfer version (0.5.3).'
    - 'ImportError: this backend requires triton>=3.4'
    - 'Serialization assertion stdVersionRead == kSERIALIZATION_VERSION failed.Version tag does not match.'
    - 'RuntimeError: Unable to initialize backend ''tpu'': INVALID_ARGUMENT: Mismatched PJRT plugin PJRT API version (0.23) and framework PJRT API version 0.54).'
    - 'ValueError: infer_schema(func): Parameter block_size has unsupported type list[int].'
    - 'RuntimeError: FlashInfer is installed with version 0.2.0 which is less than the minimum required version 0.3.0'
    - 'RuntimeError: Detected that PyTorch and torchvision were compiled with different CUDA major versions.'
    - 'VersionError: Detected incompatible Protobuf Gencode/Runtime versions when loading api.proto'
    - 'RuntimeError: cuDNN version incompatibility: PyTorch was compiled against (9, 10, 2) but found runtime version (9, 1, 0).'
    - 'Error Code 6: The engine plan file is not compatible with this version of TensorRT'
    - 'RuntimeError: Pallas TPU requires a libtpu version that''s at most a month old.'
    - 'RuntimeError: jaxlib is version 0.6.0, but this version of jax requires version >= 0.7.0.'
    - 'TpuExecutable_Serialize not available in this library'
    - 'RuntimeError: The installed NCCL mismatches the version that was used to compile the extension'
    - 'RuntimeError: Tried to instantiate class ''_core_C.ScalarType'', but it does not exist!'
    - '_pickle.UnpicklingError: Weights only load failed.'
  near_misses:
    - 'Detected that PyTorch and torchvision were compiled with the same CUDA version'

- id: ray-versions-differ
  role: cause
  category: crash.software
  verdict: deterministic
  in: [log, step, state]
  pattern: 'Version mismatch: The cluster was started with'
  summary: This pod's Ray or Python version is not the head's.
  action: Install the same Ray and Python versions for the head, the workers and the submitter.
  examples:
    - 'RuntimeError: Version mismatch: The cluster was started with:'
  near_misses:
    - 'The cluster was started with 2 nodes'

- id: fips-mode-rejects-library
  role: cause
  category: crash.software
  verdict: deterministic
  in: [log, step, state]
  pattern: 'FATAL FIPS SELFTEST FAILURE|(?i:disabled for FIPS)|\[digital envelope routines\] unsupported|forbidden in FIPS mode'
  level: error
  summary: The node runs in FIPS mode, and a library uses a cipher or an OpenSSL build that FIPS forbids.
  action: Use a build for FIPS clusters, or run on nodes without FIPS mode.
  reference: https://github.com/rh-aiservices-bu/llm-on-openshift/issues/61
  examples:
    - 'ValueError: [digital envelope routines: EVP_DigestInit_ex] disabled for FIPS'
    - 'crypto/fips/fips.c:154: OpenSSL internal error: FATAL FIPS SELFTEST FAILURE'
    - 'ValueError: [digital envelope routines] unsupported'
    - 'ValueError: md5 is forbidden in FIPS mode'
  near_misses:
    - 'md5 is allowed in FIPS mode'

- id: start-up-install-failed
  role: cause
  category: crash.software
  in: [log]
  pattern: 'ERROR: No matching distribution found for (?P<package>\S+)|ERROR: ResolutionImpossible|No solution found when resolving'
  rank: broad
  summary: The container installs packages as it starts, and one could not be resolved.
  action: Build the packages into the image. Until then, check the pin and that the pod can reach its package index.
  reference: https://github.com/pypa/pip/blob/main/src/pip/_internal/resolution/resolvelib/factory.py
  examples:
    - 'ERROR: No matching distribution found for kvcache==9.9'
    - 'ERROR: ResolutionImpossible: for help visit the documentation'
    - '  x No solution found when resolving dependencies:'
  near_misses:
    - 'Matching distribution found for kvcache'

- id: import-failed
  role: cause
  category: crash.software
  verdict: deterministic
  in: [log, state]
  pattern: '\b(?:ImportError|ModuleNotFoundError): (?:(?:.*?\s)??(?:[''"`]|importing |/\S*/)(?P<module>[A-Za-z_][\w.]*\w)|\S)'
  level: error
  rank: fallback
  identity: [module]
  summary: A Python import fails.
  action: Pin the package that fails to import, and those that it depends on, to versions that fit each other.
  reference: https://docs.python.org/3/library/exceptions.html
  examples:
    - 'ImportError: Numba needs NumPy 2.2 or less. Got NumPy 2.3.'
    - 'ImportError: DLL load failed while importing _ssl'
    - 'ImportError: Loading a GPTQ model requires `optimum`'
    - 'ImportError: /opt/lib/libops.so: file too short'
  near_misses:
    - 'except ImportError:'

- id: model-architecture-unknown
  role: cause
  category: crash.software
  verdict: deterministic
  in: [log, step, state]
  pattern:
    - 'Model architectures? (?P<architecture>\[[^\]]*\]|\w+) (?:are not supported for now|was supported in vLLM until)'
    - 'has model type `(?P<architecture>[\w-]+)` but Transformers does not recognize'
    - '(?P<architecture>\w+) has no (?:vLLM|SGlang|SGLang) implementation and the Transformers|Unknown architecture for AutoModel\w+'
    - 'Tokenizer class \w+ does not exist or is not currently imported|data did not match any variant of untagged enum (?:ModelWrapper|PyPreTokenizer)'
    - 'Unrecognized configuration class <|Cannot find model module\. |ValueError: Unsupported (?:model )?architectures?:? |`rope_scaling` must be a dictionary with|Unknown RoPE scaling type'
  summary: The installed libraries do not know the model's architecture or tokenizer.
  action: Upgrade the server and transformers to versions that know this model, or use a model that they support.
  reference: https://github.com/vllm-project/vllm/blob/main/vllm/model_executor/models/registry.py
  examples:
    - 'Value error, Model architectures [''NovaForCausalLM''] are not supported for now.'
    - 'ValueError: The checkpoint you are trying to load has model type `nova` but Transformers does not recognize this architecture.'
    - 'ValueError: NovaForCausalLM has no SGlang implementation and the Transformers implementation is not compatible with SGLang.'
    - 'ValueError: Tokenizer class NovaTokenizer does not exist or is not currently imported.'
    - 'ValueError: `rope_scaling` must be a dictionary with two fields, `type` and `factor`'
    - 'ValueError: Unknown architecture for AutoModelForCausalLM: NewModelForCausalLM'
    - 'Exception: data did not match any variant of untagged enum ModelWrapper at line 1 column 41'
    - 'ValueError: Unrecognized configuration class <class ''NewConfig''> for this kind of AutoModel: AutoModelForCausalLM.'
    - 'ValueError: Cannot find model module. ''NewModelForCausalLM'' is not a registered model'
    - 'ValueError: Unsupported architectures: NewModelForCausalLM'
    - 'ValueError: Unknown RoPE scaling type mrope2'
  near_misses:
    - 'Model architectures [''LlamaForCausalLM''] are supported'

- id: checkpoint-does-not-fit-loader
  role: cause
  category: crash.software
  verdict: deterministic
  in: [log, step, state]
  pattern:
    - 'Following weights were not initialized from checkpoint|There is no module or parameter named '''
    - 'KeyError: ''[\w.]*layers\.\d+\.[\w.]+''|size mismatch for \S+ copying a param|Attempted to load weight \(.*\) into parameter'
    - 'Error\(s\) in loading state_dict for \w+'
  level: error
  summary: The checkpoint's tensors are not the ones that this server's loader expects.
  action: Use a checkpoint in a format that this version supports, or pin the server and the model's revision to a pair that passed.
  reference: https://github.com/vllm-project/vllm/blob/main/vllm/model_executor/model_loader/default_loader.py
  examples:
    - 'ValueError: Following weights were not initialized from checkpoint: {''lm_head.weight''}'
    - 'KeyError: ''model.layers.0.mlp.experts.w2_weight_scale'''
    - 'RuntimeError: Error(s) in loading state_dict for NovaModel:'
    - 'ValueError: There is no module or parameter named ''vision_tower'' in LlamaForCausalLM'
    - 'size mismatch for lm_head.weight: copying a param with shape torch.Size([32000, 4096]) from checkpoint'
    - 'AssertionError: Attempted to load weight (torch.Size([512])) into parameter (torch.Size([1024]))'
  near_misses:
    - 'All weights were initialized from checkpoint'

- id: engine-file-unusable
  role: cause
  category: crash.software
  verdict: deterministic
  in: [log, step, state]
  pattern: 'Assertion failed: (?:Failed to deserialize cuda engine|d == a \+ length)'
  rank: broad
  summary: TensorRT-LLM cannot load the prebuilt engine, most often because another version built it.
  action: Build the engine again with the TensorRT-LLM version that serves it, on the same GPU model.
  reference: https://github.com/triton-inference-server/tensorrtllm_backend/issues/424
  examples:
    - '[TensorRT-LLM][ERROR] Assertion failed: Failed to deserialize cuda engine.'
  near_misses:
    - '[TensorRT-LLM][INFO] Loaded engine size: 15448 MiB'
