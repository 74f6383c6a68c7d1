"""The reader of a campaign sheet.

`outline` divides the text under its headings; `lords`, `troops` and `works` read the parts; and `reader` puts
them together.
"""
