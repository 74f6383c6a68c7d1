"""Writing statements out in the rule language."""
