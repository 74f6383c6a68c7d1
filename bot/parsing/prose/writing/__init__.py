"""The last stage of the prose parser, which translates statements into the rule language."""
