# Adapts our Markdown, which is written for reading in the repository, to Doxygen.

# Doxygen knows neither these languages nor a page's anchors.
s/^```(sh|text|cmake|console)$/```/
s/(\]\([^):#]+\.md)#[^)]*\)/\1)/g
s/\[([^]]+)\]\(#[^)]*\)/\1/g

# Source files are not part of the site.
s/(^|[^!])\[([^]]+)\]\((\.\.\/(examples|lib|tests|include|cmake|\.ci)|LICENSE)[^)]*\)/\1\2/g

# Doxygen 1.9 loses its place after a code span that is two dashes.
s/`--`/<tt>\\--<\/tt>/g
