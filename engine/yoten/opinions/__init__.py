"""Who thinks what of what: statements, their themes, and codes. It needs no parser.

Tokens become `words` with a sense from the `lexicon`. Each language's `grammar` groups them into
clauses, `judging` scores a clause, `subjects` finds what it is about, and `reading` runs it all.
`asking` reads a question's wording, `fitting` fits it to a text, and `answers` finds what answers.
"""
