name: Lanewise
description: Submits kernels and proofs to a Lanewise server, and ends with the status of its report.

inputs:
  url:
    description: The server's address.
    required: true
  token:
    description: A token with the scope `submit`.
    required: true
  path:
    description: The folder of kernels or EasyCrypt files.
    default: .
  project:
    description: By default that of the token.
    default: ""

outputs:
  junit:
    description: The path of the report in JUnit XML.
    value: ${{ runner.temp }}/lanewise.xml
  sarif:
    description: The path of the report in SARIF.
    value: ${{ runner.temp }}/lanewise.sarif

runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@v5
      with:
        python-version: "3.11"
        update-environment: false
    - name: Install Lanewise
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
        # The build hook makes the server's dashboard, which needs Node.js. A client needs neither.
        HATCH_BUILD_NO_HOOKS: "true"
      run: |
        "$PYTHON" -m venv "$RUNNER_TEMP/lanewise"
        "$RUNNER_TEMP/lanewise/bin/pip" install --quiet --no-deps \
          --requirement "$GITHUB_ACTION_PATH/../../requirements.lock" "$GITHUB_ACTION_PATH/../.."
    - name: Submit
      shell: bash
      # Inputs reach the script as variables, so that none is read as shell.
      env:
        LANEWISE_URL: ${{ inputs.url }}
        LANEWISE_TOKEN: ${{ inputs.token }}
        LANEWISE_PATH: ${{ inputs.path }}
        LANEWISE_PROJECT: ${{ inputs.project }}
      run: |
        # The report quotes submitted text, which must not be taken for a workflow command.
        resume=$(od -An -N16 -tx1 /dev/urandom | tr -d ' ')
        echo "::stop-commands::$resume"
        trap 'echo "::$resume::"' EXIT
        "$RUNNER_TEMP/lanewise/bin/lanewise" submit --wait ${LANEWISE_PROJECT:+"--project=$LANEWISE_PROJECT"} \
          --markdown "$GITHUB_STEP_SUMMARY" --junit "$RUNNER_TEMP/lanewise.xml" --sarif "$RUNNER_TEMP/lanewise.sarif" \
          -- "$LANEWISE_PATH"
