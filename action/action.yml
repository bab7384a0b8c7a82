name: Gatebook
description: Run a gate against the base of a pull request, merge group or push, and keep one comment up to date.
inputs:
  gate:
    description: A gate's name, a gate file or a pytest-benchmark suite.
    default: ""
  arguments:
    description: More arguments for `gatebook run`, quoted as in a shell.
    default: ""
  against:
    description: The revision to compare with, or `none`. The default is the base of the event.
    default: ""
  book:
    description: The book's folder.
    default: "."
  no-verdict:
    description: What a run does to the job if it has no verdict but rules out a 20% slowdown, `warn` or `fail`.
    default: warn
  store:
    description: Whether to commit the new records and push them, `true` or `false`.
    default: "false"
  token:
    description: The token that writes the comment.
    default: ${{ github.token }}
outputs:
  record:
    description: The id of this run's record, or nothing.
    value: ${{ steps.run.outputs.record }}
  verdict:
    description: pass, fail, no-verdict, none or error.
    value: ${{ steps.run.outputs.verdict }}
runs:
  using: composite
  steps:
    - id: run
      shell: bash
      run: python "$GITHUB_ACTION_PATH/run.py"
      env:
        INPUT_GATE: ${{ inputs.gate }}
        INPUT_ARGUMENTS: ${{ inputs.arguments }}
        INPUT_AGAINST: ${{ inputs.against }}
        INPUT_BOOK: ${{ inputs.book }}
        INPUT_NO_VERDICT: ${{ inputs.no-verdict }}
        INPUT_STORE: ${{ inputs.store }}
        INPUT_TOKEN: ${{ inputs.token }}
        PULL_REQUEST: ${{ github.event.pull_request.number }}
        PULL_REQUEST_COMMIT: ${{ github.event.pull_request.head.sha }}
        MATRIX: ${{ toJSON(matrix) }}
