# What a step prints as it moves on, so that the errors of tests that passed, and of tries that were made good, don't count.

- id: test-moved-on
  role: progress
  phase: serving
  in: [step]
  pattern:
    - '^--- (?:PASS|SKIP): Test'
    - '^=== RUN   Test[^/]*$'
    - '^------------------------------$'
    - '\.py::\S+ PASSED'
  reference: https://pkg.go.dev/testing
  examples:
    - '--- PASS: TestScaleUp (3.10s)'
    - '=== RUN   TestScaleDown'
    - '------------------------------'
    - 'tests/test_api.py::test_models PASSED   [ 50%]'
  near_misses:
    - '=== RUN   TestScaleDown/to_zero'
    - '--- FAIL: TestScaleUp (3.10s)'

- id: request-succeeded
  role: progress
  phase: serving
  in: [step]
  pattern: 'HTTP status: 200\b|"finish_reason": ?"(?:stop|length)"'
  reference: https://github.com/llm-d/llm-d
  examples:
    - 'HTTP status: 200'
  near_misses:
    - 'HTTP status: 503'
