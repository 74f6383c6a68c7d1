# The tools come from .venv, at the versions in constraints.txt, so these agree with CI.
default_install_hook_types: [pre-commit, pre-push]
repos:
  - repo: local
    hooks:
      - id: ruff
        name: ruff
        entry: make tidy
        language: system
        types: [python]
        pass_filenames: false
        stages: [pre-commit]
      - id: lint
        name: ruff, mypy and import-linter
        entry: make lint
        language: system
        pass_filenames: false
        always_run: true
        stages: [pre-push]
