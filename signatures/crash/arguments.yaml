# Command lines and configuration files that a parser rejects.

- id: unrecognized-arguments
  role: cause
  category: crash.config
  verdict: deterministic
  in: [log, state]
  pattern:
    - 'error: unrecognized arguments: (?P<flag>[^\s=]+)'
    - 'flag provided but not defined: (?P<flag>[\w.-]+)|unknown shorthand flag: '''
    - 'unknown flag: (?P<flag>--[\w.-]+)'
    - 'error: (?:unexpected|Found) argument ''(?P<flag>[^''=]+)'
    - '(?:No such option|error: ambiguous option):? ''?(?P<flag>--[\w.-]+)'
  identity: [flag]
  summary: The program in this image does not accept {flag|one of its flags}.
  action: Remove or rename {flag|the flag} in the guide's values, or pin the image to a version that has it.
  reference: https://docs.python.org/3/library/argparse.html
  examples:
    - 'api_server.py: error: unrecognized arguments: --swap-space 4'
    - 'flag provided but not defined: -poolNamespace'
    - 'Error: unknown flag: --connector'
    - 'error: unexpected argument ''--router'' found'
    - 'Error: No such option: --tp-size'
  near_misses:
    - 'WARNING ignoring unrecognized arguments: --foo'

- id: server-unrecognized-arguments
  cause: unrecognized-arguments
  role: cause
  category: crash.config
  verdict: deterministic
  in: [log, step, state]
  pattern: '(?:vllm|vllm serve|api_server\.py|launch_server\.py|sglang serve): error: unrecognized arguments: (?P<flag>[^\s=]+)'
  identity: [flag]
  summary: The model server in this image does not accept {flag}.
  action: Remove or rename {flag} in the guide's values, or pin the image to a version that has it.
  reference: https://github.com/vllm-project/vllm/blob/main/vllm/engine/arg_utils.py
  examples:
    - 'vllm: error: unrecognized arguments: --num-scheduler-steps 8'
  near_misses:
    - 'pytest: error: unrecognized arguments: --lane'

- id: invalid-argument-value
  role: cause
  category: crash.config
  verdict: deterministic
  in: [log, state]
  pattern:
    - ': error: argument (?P<flag>[^\s:]+): \S'
    - 'invalid (?:boolean )?(?:value|argument) ".*" for (?:flag )?"?(?P<flag>-[\w.-]+)'
    - 'flag needs an argument: (?P<flag>\S+)'
    - '(?:error: invalid value ''.*''|Invalid value) for ''(?P<flag>-[\w.-]+)'
  identity: [flag]
  summary: The value given for {flag} is not accepted.
  action: Correct the value of {flag}. For JSON, check how the chart quotes it; for an empty value, the variable behind it.
  reference: https://docs.python.org/3/library/argparse.html
  examples:
    - 'vllm serve: error: argument --kv-cache-dtype: invalid choice: ''int4'''
    - 'invalid value "ten" for flag -port: parse error'
    - 'flag needs an argument: --model'
    - 'error: invalid value ''x'' for ''--http-port <HTTP_PORT>'': invalid digit found in string'
  near_misses:
    - 'usage: vllm serve [-h] [--kv-cache-dtype {auto,fp8}]'

- id: required-argument-missing
  role: cause
  category: crash.config
  verdict: deterministic
  in: [log, state]
  pattern:
    - 'error: the following (?:arguments are required|required arguments were not provided)|error: one of the arguments .* is required'
    - 'required flag\(s\) ".*" not set|required "[\w-]+" flag not set|Error: Missing (?:option|argument) '''
    - 'With `vllm serve`, you should provide the model as a positional argument'
  unless: '\bWARNING\b'
  summary: The command lacks an argument that the program requires.
  action: Add the argument in the guide's values, and check that the chart's command fits this image's entry point.
  reference: https://docs.python.org/3/library/argparse.html
  examples:
    - 'launch_server.py: error: the following arguments are required: --model-path'
    - 'Error: required flag(s) "pool-name" not set'
    - 'ValueError: With `vllm serve`, you should provide the model as a positional argument instead of via the `--model` option.'
  near_misses:
    - 'WARNING With `vllm serve`, you should provide the model as a positional argument or in a config file'

- id: service-variable-clash
  role: cause
  category: crash.config
  verdict: deterministic
  in: [log, step, state]
  pattern:
    - '_PORT ''[^'']*'' appears to be a URI'
    - '(?:invalid literal for int\(\) with base 10: |strconv\.\w+: parsing |invalid int value: |input_value=)[''"]tcp://'
  rank: decisive
  summary: Kubernetes injected a Service's address into a variable that the program reads as its own port.
  action: Set enableServiceLinks to false on the pod, or rename the Service.
  commands:
    - kubectl get services,endpointslices -n {namespace}
  reference: https://github.com/vllm-project/vllm/blob/main/vllm/envs.py
  examples:
    - 'ValueError: VLLM_PORT ''tcp://10.96.4.2:80'' appears to be a URI.'
    - 'ValueError: invalid literal for int() with base 10: ''tcp://10.96.4.2:80'''
  near_misses:
    - 'distributed_init_method=tcp://10.0.0.4:29500'

- id: variable-not-set
  role: cause
  category: crash.config
  verdict: deterministic
  in: [log]
  pattern:
    - '\b(?P<variable>[A-Z][A-Z0-9_]{2,}): (?:unbound variable|parameter (?:null or )?not set)'
    - '(?i:environment variable|env var) [''"`]?(?P<variable>[A-Z][A-Z0-9_]{2,})[''"`]? (?:is not set|not set|must be set|is required|expected, but not set)'
    - '\b(?P<variable>[A-Z][A-Z0-9_]{2,}) environment variable (?:is not set|not set|must be set|is required)'
    - 'KeyError: ''(?P<variable>[A-Z]+_[A-Z_]+)'''
    - 'invalid literal for int\(\) with base 10: ''(?:\$[({]?\w+[)}]?)?'''
  unless: '\b(?:WARN|WARNING|INFO|DEBUG|warn|warning)\b|Warning:|(?i:default|skipping|disabl|falling back|[,;.] using |will use)|"level":"info"|^I\d{4} |KeyError: ''VLLM_ENGINE'
  summary: The container needs {variable|an environment variable}, which is unset, empty or not expanded.
  action: Set it in the container's env. A $(NAME) reference expands only if NAME is defined above it.
  commands:
    - kubectl describe pod {pod} -n {namespace}
  reference: https://kubernetes.io/docs/tasks/inject-data-application/define-interdependent-environment-variables/
  examples:
    - '/bin/bash: line 4: LWS_LEADER_ADDRESS: unbound variable'
    - 'ValueError: Error initializing torch.distributed using env:// rendezvous: environment variable MASTER_ADDR expected, but not set'
    - 'Error: POD_IP environment variable is required'
    - 'KeyError: ''MODEL_NAME'''
    - 'ValueError: invalid literal for int() with base 10: ''$(TP_SIZE)'''
  near_misses:
    - 'environment variable POD_IP is not set, using the default'

- id: config-file-invalid
  role: cause
  category: crash.config
  verdict: deterministic
  in: [log]
  pattern:
    - 'yaml\.(?:scanner|parser|constructor|composer)\.\w+Error: \S|TOMLDecodeError: |TOML parse error at line'
    - 'yaml: (?:line \d+: \w+|unmarshal errors)|error (?:converting YAML to JSON|unmarshaling JSON)'
    - '(?i:failed to|unable to|could not|error) (?:read|load|parse|unmarshal|loading|parsing|reading) (?:the )?config(?:uration)?\b'
    - '"invalid configuration"|[Ee]rror: invalid configuration|error initializing configuration '''
  unless: '\b(?:WARN|WARNING|INFO|DEBUG|warn|warning)\b|Warning:|"level":"info"|kubeconfig|in-cluster|no configuration has been provided|(?i:plugin)'
  summary: The program could not read its configuration, or rejected it.
  action: Render the ConfigMap and arguments locally, and compare them with what this image's version expects.
  reference: https://github.com/llm-d/llm-d-inference-sim
  examples:
    - 'yaml.scanner.ScannerError: mapping values are not allowed here'
    - 'Error: yaml: line 12: did not find expected key'
    - 'E0102 03:04:05.000000 1 main.go:40] "failed to read configuration" err="max model len cannot be less than 1"'
    - '[critical][main] error initializing configuration ''/etc/envoy/envoy.yaml'': Protobuf message has unknown fields'
  near_misses:
    - 'Loaded configuration from /etc/app/config.yaml'

- id: settings-rejected
  role: cause
  category: crash.config
  verdict: deterministic
  in: [log, step, state]
  pattern:
    - '\d+ validation errors? for (?P<settings>\w*(?:Config|Args|Settings))\b'
    - '(?:Config|Args)\.__init__\(\) got an unexpected keyword argument ''\w+'''
  unless: '\b(?:WARN|WARNING|INFO|DEBUG|warn|warning)\b|Warning:|ModelConfig'
  rank: broad
  summary: The server rejected a value or a key in its {settings|settings}.
  action: The line below the quoted one names the field. Correct it for the version in this image.
  reference: https://github.com/vllm-project/vllm/blob/main/vllm/config/vllm.py
  examples:
    - 'pydantic_core._pydantic_core.ValidationError: 1 validation error for KVTransferConfig'
    - 'TypeError: SpeculativeConfig.__init__() got an unexpected keyword argument ''draft'''
  near_misses:
    - '1 validation error for ChatCompletionRequest'

- id: model-settings-rejected
  role: cause
  category: crash.config
  in: [log, step, state]
  pattern: '\d+ validation errors? for ModelConfig'
  rank: fallback
  summary: vLLM could not build the model's configuration.
  action: Read the reason on the next line, and any error above it, since hub and import failures are reported this way too.
  reference: https://github.com/vllm-project/vllm/blob/main/vllm/config/model.py
  examples:
    - 'pydantic_core._pydantic_core.ValidationError: 1 validation error for ModelConfig'
  near_misses:
    - 'Using ModelConfig(model=''acme/chat-8b'')'

- id: port-in-use
  role: cause
  category: crash.config
  in: [log]
  pattern:
    - '[Aa]ddress already in use|EADDRINUSE'
    - '(?:port|Port) (?:at )?\d+ is (?:already in use|not available|used by process)'
  unless: '\b(?:WARN|WARNING|INFO|DEBUG)\b|trying port|^\[W'
  summary: The port is taken by another container, another rank or, with host networking, another pod.
  action: Give the sidecar, the server and each rank ports of their own. If the port was picked at random, rerun.
  commands:
    - kubectl describe pod {pod} -n {namespace}
    - kubectl get pods -A -o wide --field-selector spec.nodeName={node}
  reference: https://man7.org/linux/man-pages/man3/errno.3.html
  examples:
    - 'OSError: [Errno 98] Address already in use'
    - 'listen tcp :8000: bind: address already in use'
    - 'ValueError: rpc_port at 30236 is not available. Port 30236 is already in use'
  near_misses:
    - 'INFO Port 5557 is already in use, trying port 5558'

- id: address-not-local
  role: cause
  category: crash.config
  in: [log]
  pattern:
    - 'ZMQError: (?:Cannot assign requested address|No such device|Invalid argument)|bind: cannot assign requested address'
    - '\[Errno 97\] Address family not supported|while attempting to bind on address.*cannot assign requested'
  unless: '\b(?:WARN|WARNING|INFO|DEBUG|warn|warning)\b|Warning:'
  summary: The process tries to listen on an address that the pod does not have.
  action: Set the bind address from status.podIP or to 0.0.0.0, not to a Service's name or an IPv6 address on an IPv4 cluster.
  reference: https://man7.org/linux/man-pages/man3/errno.3.html
  examples:
    - 'zmq.error.ZMQError: Cannot assign requested address (addr=''tcp://10.96.1.1:5557'')'
    - 'OSError: [Errno 97] Address family not supported by protocol'
  near_misses:
    - 'Listening address assigned: 10.0.0.4'
