# Answers that a model gave to the brief of a new campaign. Tests replay them all, and `keeper doctor` asks the host's
# model the first. CONTRIBUTING.md tells how to record one. The verdicts are model-labelled.
- craft: forge
  idea: Посеребрили топоры, теперь по демонам они рубят на 2 больнее
  answer: |
    ```
    holder: axe
    when: hit; if: target is demon; then: damage +2
    left over: nothing
    ```
  rule: |
    holder: axe
    when: hit; if: target is demon; then: damage +2
