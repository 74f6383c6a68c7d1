"""Orders that anyone may give: help, rules, dice and linking."""
