# A program's last words that no other signature knows, but that speak of its settings.

- fragment: giving-up
  pattern:
    - 'level=fatal|"level": ?"fatal"|FATA[L\[]|panic: '
    - '"logger": ?"setup"|\bERROR\s+setup\s|\bmain\.go:\d+\] '
    - '(?:^|Z )(?:Error|Exception): '

- id: settings-not-loaded
  role: cause
  category: crash.config
  in: [log]
  pattern:
    - '(?&giving-up).*(?:[Ff]ailed to|[Uu]nable to|[Cc]ould not|[Cc]annot|[Ee]rror) (?:pars|validat)\w+ (?:the )?(?:config|flags|settings|options)'
    - '(?&giving-up).*(?:[Ii]nvalid (?:config|flag|setting|option)|Configuration error: |config(?:uration)? (?:is )?(?:missing|required)\b)'
    - '(?&giving-up).*(?:must be (?:set|specified|provided)|(?:parameter|flag|option|setting) (?:is empty|is required|cannot be empty))'
    - '(?&giving-up).*(?:unrecognized feature gate|unknown field [`"]|Invalid value for [A-Z]+_[A-Z_]+|Got unexpected extra argument)'
    - '(?&giving-up).*--[a-z][a-z-]+ (?:must |is required|requires |cannot be )'
    # As one pattern, these two would get the trigger "must", which the scan stops for at every "cluster".
    - '(?:(?&giving-up)|^error: ).*\b(?:name|value|path|argument|port|address|URL|url) [''"`][^''"`]*[''"`] (?:cannot|must|may not)\b'
    - '(?:(?&giving-up)|^error: ).*\b(?:name|value|path|argument|port|address|URL|url) [''"`][^''"`]*[''"`] is (?:not valid|not a valid|invalid)\b'
    - '^error: (?:invalid|unknown) (?:argument|option|parameter): \S|^error while handling argument "'
    - 'determine start command: when there is no default process a command is required'
  unless: '(?i)kube-?config|KUBERNETES_SERVICE_HOST|no such file|permission denied|forbidden|connect(?:ion|ing|:| to)|timeout|token|credential|strict decoding|^[IW]\d{4} '
  rank: fallback
  summary: The program stopped over its settings.
  action: Correct the flag, the variable or the key that the error names.
  examples:
    - 'FATA[0000] unable to validate the configuration: two listeners share a name'
    - 'level=fatal msg="invalid configuration: two listeners share a name"'
    - 'E0608 02:00:01.000000 1 main.go:40] "could not start" err="the size parameter is empty"'
    - '{"level":"error","logger":"setup","msg":"reading the gates","error":"unrecognized feature gate: Weaving"}'
    - 'Error: --shuttle must be one of wood, steel'
    - 'Error: pattern name ''/twill'' cannot start with a slash'
    - 'Error: port "loom" is not a valid number'
    - 'error: invalid argument: --shuttles'
    - 'error while handling argument "--rows": stoi'
    - 'ERROR: failed to launch: determine start command: when there is no default process a command is required'
  near_misses:
    - 'level=warning msg="invalid configuration: two listeners share a name"'
    - 'W0608 02:00:01.000000 1 main.go:40] the size parameter is empty, so 8 is taken'

- id: error-names-its-setting
  role: cause
  category: crash.config
  in: [log]
  pattern: '\b(?:ValueError|AssertionError|NotImplementedError): .*\b(?:[Ss]et|[Uu]nset|[Ee]xport) (?:the )?(?:env\w* (?:var\w* )?)?`?(?P<variable>[A-Z]+_[A-Z\d_]+)\b'
  level: error
  unless: 'DEBUG|VERBOSE|_LOG|BLOCKING|FULL_ERROR|TOKEN|\braise |(?i:memory)'
  rank: fallback
  identity: [variable]
  summary: The program refuses to go on as it is set up, and names {variable} as the way out.
  action: Set {variable} in the container's environment as the error says, or turn off the feature that needs it.
  examples:
    - 'AssertionError: This connector needs rows first. Set LOOM_LAYOUT=rows'
  near_misses:
    - 'AssertionError: A row was dropped. Set LOOM_DEBUG=1 to see which'

- id: settings-file-rejected
  role: cause
  category: crash.config
  in: [log]
  pattern: '(?i:failed to|unable to|could not|cannot|error) (?:load|pars|decod|validat|unmarshal)\w* .*\.(?:ya?ml|toml|conf|ini)\b.*(?:[Ii]nvalid value|unknown (?:field|key)|validation error|cannot unmarshal|[Rr]equired value)'
  level: error
  rank: fallback
  summary: The program rejects what one of its settings files says.
  action: Correct the key that the error names in the ConfigMap or the values that the file comes from, or use the version of the image that knows the key.
  examples:
    - 'ERROR failed to load patterns from /etc/loom/loom.yaml: spec.rows: Invalid value: must be even'
  near_misses:
    - 'ERROR failed to load patterns from /etc/loom/loom.yaml: connection refused'
