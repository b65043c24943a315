"""From a sentence to its statements and their polarity. It needs no parser.

Tokens become `words` with a sense from the `lexicon`. Each language's `grammar` groups them into
clauses, `judging` scores a clause, `subjects` finds what it is about, and `reading` runs it all.
`question_wording` reads a question in the same way.
"""
