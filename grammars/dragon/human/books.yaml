# What a table loads under a human DM. Where both have a sentence, the books' is meant.
language: en
include: [any, dragon]
