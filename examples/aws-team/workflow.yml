name: infrastructure

on:
  pull_request:
  push:
    branches: [main]

# Runs on main take turns, so that one does not make another's saved plan stale.
concurrency: infrastructure-${{ github.ref }}

permissions:
  contents: read

env:
  # Name a commit, so that a plan is applied by the ubx that made it.
  UBX_PACKAGE: git+https://git.example.com/tools/ubx.git#COMMIT
  TOFU_VERSION: 1.11.5
  AWS_REGION: us-east-1

defaults:
  run:
    shell: bash

jobs:
  # This job has no credentials, so it may run on a pull request from a fork.
  diff:
    if: github.event_name == 'pull_request'
    runs-on: ubuntu-latest
    steps:
      # This comes before the checkout, so that the pull request has no say in what is installed.
      - &install
        name: Install ubx
        run: |
          npm install --prefix "$RUNNER_TEMP/ubx" "$UBX_PACKAGE"
          echo "$RUNNER_TEMP/ubx/node_modules/.bin" >> "$GITHUB_PATH"
      - uses: actions/checkout@v5
        with: { fetch-depth: 2, persist-credentials: false }
      # The checkout is a merge, whose first parent is the base branch.
      - run: ubx diff HEAD^ --all-envs --format markdown | tee -a "$GITHUB_STEP_SUMMARY"
        working-directory: aws-team

  dev:
    if: github.event_name == 'push'
    runs-on: ubuntu-latest
    environment: dev
    permissions: { contents: read, id-token: write }
    steps:
      - *install
      - uses: actions/checkout@v5
      - &tofu
        uses: opentofu/setup-opentofu@v1
        with:
          tofu_version: ${{ env.TOFU_VERSION }}
          tofu_wrapper: false
      # Each GitHub environment has its own value of this variable.
      - &login
        uses: aws-actions/configure-aws-credentials@v5
        with:
          role-to-assume: ${{ vars.AWS_ROLE }}
          aws-region: ${{ env.AWS_REGION }}
      - run: ubx workspace apply --env dev --refresh --yes
        working-directory: aws-team
        env:
          UBX_PASSPHRASE: ${{ secrets.UBX_PASSPHRASE }}
      # If the bucket refused a state, or the run was cut short, this holds what the state lacks. It is encrypted.
      - &rescue
        if: failure() || cancelled()
        uses: actions/upload-artifact@v4
        with:
          name: unsaved-state-${{ github.job }}
          include-hidden-files: true
          path: |
            aws-team/stacks/*/.ubx/opentofu/*/errored.tfstate
            aws-team/stacks/*/.ubx/opentofu/*/*.journal

  plan:
    needs: dev
    runs-on: ubuntu-latest
    environment: prod-plan
    permissions: { contents: read, id-token: write }
    outputs:
      changes: ${{ steps.plan.outputs.changes }}
    steps:
      - *install
      - uses: actions/checkout@v5
      - *tofu
      - *login
      - id: plan
        working-directory: aws-team
        run: |
          code=0
          ubx workspace plan --env prod --refresh --out prod.plan --format markdown --detailed-exitcode >> "$GITHUB_STEP_SUMMARY" || code=$?
          if [ "$code" = 2 ]; then echo changes=yes >> "$GITHUB_OUTPUT"; else exit "$code"; fi
      - uses: actions/upload-artifact@v4
        with: { name: plan, path: aws-team/prod.plan }

  # The required reviewers of the GitHub environment "prod" read the plan in the run's summary, and then let this start.
  apply:
    needs: plan
    if: needs.plan.outputs.changes == 'yes'
    runs-on: ubuntu-latest
    environment: prod
    permissions: { contents: read, id-token: write }
    steps:
      - *install
      - uses: actions/checkout@v5
      - *tofu
      - *login
      - uses: actions/download-artifact@v4
        with: { name: plan, path: aws-team }
      - run: ubx workspace apply --plan prod.plan
        working-directory: aws-team
      - *rescue
