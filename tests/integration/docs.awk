# Splits a Markdown page into files: program-LINE.c for each whole program, fragments.c for the
# other blocks (.cpp for C++), and `links`. It checks excerpts against their sources itself.

function trimmed(text) {
    gsub(/^[ \t]+|[ \t]+$/, "", text)
    return text
}

function check_excerpt(path,    lines, count, i, wanted, line, found) {
    count = split(code, lines, "\n")
    for (i = 1; i <= count; i++) {
        wanted = trimmed(lines[i])
        found = wanted == "" || wanted ~ /^\/[*\/].*\.\.\./
        while (!found && (getline line < path) > 0)
            found = trimmed(line) == wanted
        if (!found) {
            print FILENAME ":" start + i ": this line is not next in " path
            failed = 1
            break
        }
    }
    close(path)
}

function end_block(    placed) {
    placed = "#line " start + 1 " \"" FILENAME "\"\n" code
    if (from != "") {
        check_excerpt(ENVIRON["SOURCE"] "/" from)
    } else if (code ~ /int main\(/) {
        printf "%s", placed > ("program-" start "." language)
    } else if (first_line ~ /^(static|typedef|struct|class|enum|template|#)/) {
        definitions[language] = definitions[language] given "\n" placed
        used[language] = 1
    } else {
        # Each fragment opens a scope inside the last, so it may use or redeclare earlier names.
        statements[language] = statements[language] "{" given "{\n" placed
        closing[language] = closing[language] "}}"
        used[language] = 1
    }
}

/^```/ && !fenced {
    fenced = 1
    language = substr($0, 4)
    start = FNR
    code = first_line = ""
    next
}
/^```/ {
    if (language == "c" || language == "cpp")
        end_block()
    fenced = 0
    given = from = ""
    next
}
fenced {
    code = code $0 "\n"
    if (first_line == "" && $0 !~ /^ *(\/\*|\*|\/\/)/)
        first_line = $0
    next
}
/^ +```(c|cpp)$/ {
    print FILENAME ":" FNR ": an indented block cannot be checked"
    failed = 1
}
/^<!-- given: .* -->$/ { given = substr($0, 13, length($0) - 16) }
/^<!-- from: .* -->$/ { from = $3 }
{
    rest = $0
    gsub(/`[^`]*`/, "", rest)
    for (; match(rest, /\]\([^)#:]+[)#]/); rest = substr(rest, RSTART + RLENGTH))
        print substr(rest, RSTART + 2, RLENGTH - 3) > "links"
}

END {
    if (fenced) {
        print FILENAME ":" start ": this block never ends, and hides the rest of the page"
        failed = 1
    }
    for (language in used) {
        file = "fragments." language
        print "#include <bitgames/bitgames." (language == "c" ? "h" : "hpp") ">" > file
        print "#include <inttypes.h>\n#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>" > file
        print definitions[language] > file
        print "int fragments(bg_chess *position, bg_gomoku *board, bg_searcher *searcher," > file
        print "              bg_move move, bg_error error, bg_status status) {" > file
        print statements[language] closing[language] " return 0; }" > file
    }
    exit failed
}
